<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN">
<context>
    <name>About</name>
    <message>
        <source>About Wardnote</source>
        <translation>Giới thiệu Wardnote</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Phiên bản {0}</translation>
    </message>
    <message>
        <source>Offline clinical dictation that restores medical terms.</source>
        <translation>Công cụ đọc ghi âm lâm sàng ngoại tuyến, khôi phục thuật ngữ y khoa.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Wardnote is not clinically validated. Read every note before you sign it. The EMR stays the legal record.</source>
        <translation>Wardnote chưa được thẩm định lâm sàng. Hãy đọc từng ghi chép trước khi ký. Bệnh án điện tử vẫn là hồ sơ pháp lý.</translation>
    </message>
</context>
<context>
    <name>AccountForm</name>
    <message>
        <source>Name, as it should appear on notes</source>
        <translation>Họ tên hiển thị trên ghi chép</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>Ít nhất {0} ký tự</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Nhập lại mật khẩu</translation>
    </message>
    <message>
        <source>Let them type it, or have them change it in Settings.</source>
        <translation>Để người đó tự nhập, hoặc nhắc họ đổi trong Cài đặt.</translation>
    </message>
    <message>
        <source>Nurse: dictates, reads and signs notes</source>
        <translation>Điều dưỡng: đọc ghi âm, xem và ký ghi chép</translation>
    </message>
    <message>
        <source>Annotator: keeps the dictionary, and sees sentences from notes</source>
        <translation>Biên tập viên: quản lý từ điển, xem được các câu trích từ ghi chép</translation>
    </message>
    <message>
        <source>Administrator: accounts, policy, audit log and backups</source>
        <translation>Quản trị viên: tài khoản, quy định, nhật ký kiểm tra và sao lưu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Hai mật khẩu không khớp.</translation>
    </message>
</context>
<context>
    <name>AccountsSection</name>
    <message>
        <source>Accounts</source>
        <translation>Tài khoản</translation>
    </message>
    <message>
        <source>One for each person. An account is disabled and never deleted, so notes keep their author.</source>
        <translation>Mỗi người một tài khoản. Tài khoản chỉ bị vô hiệu hóa chứ không bị xóa, để ghi chép luôn có tên người viết.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ tên</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Quyền</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Thêm…</translation>
    </message>
    <message>
        <source>Rights…</source>
        <translation>Quyền…</translation>
    </message>
    <message>
        <source>Reset password…</source>
        <translation>Đặt lại mật khẩu…</translation>
    </message>
    <message>
        <source>Disable…</source>
        <translation>Vô hiệu hóa…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>Mã khôi phục mới…</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Đã vô hiệu hóa</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Hoạt động</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>Kích hoạt…</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Thêm tài khoản</translation>
    </message>
    <message>
        <source>The account has been added.</source>
        <translation>Đã thêm tài khoản.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Rights of {0}</source>
        <translation>Quyền của {0}</translation>
    </message>
    <message>
        <source>The rights are saved.</source>
        <translation>Đã lưu quyền.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Enable {0}, with a new password</source>
        <translation>Kích hoạt {0} với mật khẩu mới</translation>
    </message>
    <message>
        <source>A new password for {0}</source>
        <translation>Mật khẩu mới cho {0}</translation>
    </message>
    <message>
        <source>{0} can sign in with the new password.</source>
        <translation>{0} có thể đăng nhập bằng mật khẩu mới.</translation>
    </message>
    <message>
        <source>Disable the account of {0}?</source>
        <translation>Vô hiệu hóa tài khoản của {0}?</translation>
    </message>
    <message>
        <source>Its password stops working. Its notes stay, and it can be enabled again.</source>
        <translation>Mật khẩu sẽ hết hiệu lực. Các ghi chép vẫn còn, và có thể kích hoạt lại tài khoản.</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Vô hiệu hóa</translation>
    </message>
    <message>
        <source>{0} can no longer sign in.</source>
        <translation>{0} không thể đăng nhập nữa.</translation>
    </message>
    <message>
        <source>Make a new recovery code?</source>
        <translation>Tạo mã khôi phục mới?</translation>
    </message>
    <message>
        <source>The old code stops working here. Earlier backups still need it. Have a pen ready.</source>
        <translation>Mã cũ sẽ hết hiệu lực ở đây. Các bản sao lưu trước vẫn cần mã cũ. Hãy chuẩn bị sẵn bút.</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>Tạo mã mới</translation>
    </message>
</context>
<context>
    <name>Addenda</name>
    <message>
        <source>Addenda</source>
        <translation>Phần bổ sung</translation>
    </message>
    <message>
        <source>Addendum · {0} · {1} · Reason: {2}</source>
        <translation>Bổ sung · {0} · {1} · Lý do: {2}</translation>
    </message>
</context>
<context>
    <name>AddendumForm</name>
    <message>
        <source>Such as: late entry, wrong dose</source>
        <translation>Ví dụ: ghi muộn, sai liều</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>Thêm phần bổ sung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>It is signed in your name, and cannot be changed afterwards.</source>
        <translation>Phần này được ký dưới tên bạn và sau đó không thể sửa.</translation>
    </message>
    <message>
        <source>Sign the addendum</source>
        <translation>Ký phần bổ sung</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Làm tiếp sau</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ</translation>
    </message>
</context>
<context>
    <name>AppearanceSection</name>
    <message>
        <source>Appearance</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>These choices are for your account only.</source>
        <translation>Các lựa chọn này chỉ áp dụng cho tài khoản của bạn.</translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation>Theo máy tính</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Áp dụng</translation>
    </message>
    <message>
        <source>Apply to the sign-in screen too</source>
        <translation>Áp dụng cho cả màn hình đăng nhập</translation>
    </message>
    <message>
        <source>The Korean, Vietnamese and French texts are model-translated. No native speaker has checked them. The language of your notes does not change.</source>
        <translation>Bản tiếng Hàn, tiếng Việt và tiếng Pháp do mô hình AI dịch, chưa được người bản ngữ kiểm tra. Ngôn ngữ của các ghi chép không thay đổi.</translation>
    </message>
    <message>
        <source>Language of the interface</source>
        <translation>Ngôn ngữ giao diện</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Chế độ màu</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Chưa lưu. {0}</translation>
    </message>
</context>
<context>
    <name>AuditDetails</name>
    <message>
        <source>Disabled</source>
        <translation>Đã vô hiệu hóa</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>Một câu</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Dictated more</source>
        <translation>Đọc thêm</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Hội thoại</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Dòng lệnh</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Mã khôi phục</translation>
    </message>
    <message>
        <source>Made administrator</source>
        <translation>Cấp quyền quản trị viên</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Đã loại bỏ</translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation>Trở lại hàng chờ</translation>
    </message>
    <message>
        <source>Draft discarded</source>
        <translation>Đã bỏ bản nháp</translation>
    </message>
    <message>
        <source>Consent withdrawn</source>
        <translation>Rút lại sự đồng ý</translation>
    </message>
    <message>
        <source>After a crash or a restore</source>
        <translation>Sau sự cố hoặc khôi phục</translation>
    </message>
    <message>
        <source>Automatic backup</source>
        <translation>Sao lưu tự động</translation>
    </message>
    <message>
        <source>Speech corpus</source>
        <translation>Kho ngữ liệu tiếng nói</translation>
    </message>
    <message>
        <source>Whole note</source>
        <translation>Toàn bộ ghi chép</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Lượt nói</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Phần đã chọn</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>Ẩn danh</translation>
    </message>
    <message>
        <source>Change {0}</source>
        <translation>Thay đổi {0}</translation>
    </message>
    <message>
        <source>Rolled back change {0}</source>
        <translation>Đã hoàn nguyên thay đổi {0}</translation>
    </message>
    <message>
        <source>Patients: {0}</source>
        <translation>Số người bệnh: {0}</translation>
    </message>
    <message>
        <source>Name of patient no. {0}</source>
        <translation>Tên người bệnh số {0}</translation>
    </message>
    <message>
        <source>To patient no. {0}</source>
        <translation>Sang người bệnh số {0}</translation>
    </message>
    <message>
        <source>From patient no. {0}</source>
        <translation>Từ người bệnh số {0}</translation>
    </message>
    <message>
        <source>After {0} days</source>
        <translation>Sau {0} ngày</translation>
    </message>
    <message>
        <source>Backup of {0}</source>
        <translation>Bản sao lưu ngày {0}</translation>
    </message>
    <message>
        <source>Notes lost: {0}</source>
        <translation>Ghi chép bị mất: {0}</translation>
    </message>
    <message>
        <source>Not carried over: {0}</source>
        <translation>Không được chuyển sang: {0}</translation>
    </message>
    <message>
        <source>Idle lock (min): {0}</source>
        <translation>Tự khóa (phút): {0}</translation>
    </message>
    <message>
        <source>Recording behind the lock (min): {0}</source>
        <translation>Ghi âm khi khóa (phút): {0}</translation>
    </message>
    <message>
        <source>Clipboard (s): {0}</source>
        <translation>Bộ nhớ tạm (giây): {0}</translation>
    </message>
    <message>
        <source>Patient above copies: {0}</source>
        <translation>Ghi người bệnh trên bản sao: {0}</translation>
    </message>
    <message>
        <source>Audio erased after (days): {0}</source>
        <translation>Xóa bản ghi âm sau (ngày): {0}</translation>
    </message>
    <message>
        <source>Language model: {0}</source>
        <translation>Mô hình ngôn ngữ: {0}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Địa chỉ: {0}</translation>
    </message>
    <message>
        <source>On-premises server: {0}</source>
        <translation>Máy chủ nội bộ: {0}</translation>
    </message>
    <message>
        <source>Passes: {0}</source>
        <translation>Các lượt: {0}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Speech model for {0}: {1}</source>
        <translation>Mô hình giọng nói cho {0}: {1}</translation>
    </message>
</context>
<context>
    <name>AuditSection</name>
    <message>
        <source>Audit log</source>
        <translation>Nhật ký kiểm tra</translation>
    </message>
    <message>
        <source>Who did what, and when. It holds no text from any note.</source>
        <translation>Ai đã làm gì, vào lúc nào. Nhật ký không chứa nội dung của ghi chép nào.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Người dùng</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Thao tác</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chép</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Mã người bệnh</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Who heard this note?</source>
        <translation>Ai đã nghe ghi chép này?</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Mới hơn</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Cũ hơn</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Xác minh</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Bỏ lọc</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Đang xuất…</translation>
    </message>
    <message>
        <source>Every row that matches is in {0}. The file has patient IDs, and is not encrypted.</source>
        <translation>Mọi dòng khớp bộ lọc đã được lưu vào {0}. Tệp có mã người bệnh và không được mã hóa.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Mọi người</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Mọi thao tác</translation>
    </message>
    <message>
        <source>Note number</source>
        <translation>Số ghi chép</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Từ ngày</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Đến ngày</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Bất kỳ</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <translation>Không có dòng nhật ký nào khớp.</translation>
    </message>
    <message>
        <source>Rows {0} to {1}</source>
        <translation>Dòng {0} đến {1}</translation>
    </message>
    <message>
        <source>Checking every row…</source>
        <translation>Đang kiểm tra từng dòng…</translation>
    </message>
    <message>
        <source>The log is intact. Rows: {0}. The last row&apos;s hash starts with {1}.</source>
        <translation>Nhật ký còn nguyên vẹn. Số dòng: {0}. Mã băm của dòng cuối bắt đầu bằng {1}.</translation>
    </message>
    <message>
        <source>Export the audit log</source>
        <translation>Xuất nhật ký kiểm tra</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>Nurse</source>
        <translation>Điều dưỡng</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Biên tập viên</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Quản trị viên</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Nghe lại</translation>
    </message>
    <message>
        <source>Listened</source>
        <translation>Đã nghe</translation>
    </message>
    <message>
        <source>Reading and searching</source>
        <translation>Xem và tìm kiếm</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>Đã xem</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Đã tìm kiếm</translation>
    </message>
    <message>
        <source>Writing and signing</source>
        <translation>Viết và ký</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Đã tạo</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Đã quyết định</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Đã sửa</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Đã ký</translation>
    </message>
    <message>
        <source>Added an addendum</source>
        <translation>Đã thêm phần bổ sung</translation>
    </message>
    <message>
        <source>Moved the note</source>
        <translation>Đã chuyển ghi chép</translation>
    </message>
    <message>
        <source>Changed the event&apos;s time</source>
        <translation>Đã đổi thời điểm sự việc</translation>
    </message>
    <message>
        <source>Copies and exports</source>
        <translation>Sao chép và xuất</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã sao chép</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Đã xuất</translation>
    </message>
    <message>
        <source>Exported the audit log</source>
        <translation>Đã xuất nhật ký kiểm tra</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Đã sao lưu</translation>
    </message>
    <message>
        <source>Erasures and holds</source>
        <translation>Xóa và cấm xóa</translation>
    </message>
    <message>
        <source>Erased the audio</source>
        <translation>Đã xóa bản ghi âm</translation>
    </message>
    <message>
        <source>Erased the note</source>
        <translation>Đã xóa ghi chép</translation>
    </message>
    <message>
        <source>Placed a hold</source>
        <translation>Đã đặt cấm xóa</translation>
    </message>
    <message>
        <source>Released a hold</source>
        <translation>Đã gỡ cấm xóa</translation>
    </message>
    <message>
        <source>Sign-ins</source>
        <translation>Đăng nhập</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Đã đăng nhập</translation>
    </message>
    <message>
        <source>Failed sign-in</source>
        <translation>Đăng nhập thất bại</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Đã khóa</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Đã mở khóa</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Đã đăng xuất</translation>
    </message>
    <message>
        <source>Used the recovery code</source>
        <translation>Đã dùng mã khôi phục</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Quản trị</translation>
    </message>
    <message>
        <source>Added an account</source>
        <translation>Đã thêm tài khoản</translation>
    </message>
    <message>
        <source>Changed an account</source>
        <translation>Đã sửa tài khoản</translation>
    </message>
    <message>
        <source>Changed a password</source>
        <translation>Đã đổi mật khẩu</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>Đã đổi cài đặt</translation>
    </message>
    <message>
        <source>Changed the dictionary</source>
        <translation>Đã sửa từ điển</translation>
    </message>
    <message>
        <source>Imported a ward list</source>
        <translation>Đã nhập danh sách người bệnh</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Đã khôi phục bản sao lưu</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Đã xóa</translation>
    </message>
</context>
<context>
    <name>BackupSection</name>
    <message>
        <source>Backup</source>
        <translation>Sao lưu</translation>
    </message>
    <message>
        <source>A backup is one file with every note, recording and account, and the ward&apos;s dictionary. Notes and recordings stay encrypted in it. Keep it on another disk.</source>
        <translation>Bản sao lưu là một tệp chứa mọi ghi chép, bản ghi âm, tài khoản và từ điển của khoa. Ghi chép và bản ghi âm trong đó vẫn được mã hóa. Hãy cất tệp trên một ổ đĩa khác.</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Sao lưu ngay…</translation>
    </message>
    <message>
        <source>Verify the workspace</source>
        <translation>Xác minh kho dữ liệu</translation>
    </message>
    <message>
        <source>It needs an administrator&apos;s password or the recovery code. It checks the backup, says how many later notes would be lost, and asks before it changes anything.</source>
        <translation>Lệnh này cần mật khẩu của quản trị viên hoặc mã khôi phục. Lệnh sẽ kiểm tra bản sao lưu, cho biết bao nhiêu ghi chép tạo sau đó sẽ mất, và hỏi trước khi thay đổi bất cứ gì.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Close Wardnote, then run this with the backup in place of FILE</source>
        <translation>Đóng Wardnote rồi chạy lệnh này, thay FILE bằng tệp sao lưu</translation>
    </message>
    <message>
        <source>Backed up to {0}</source>
        <translation>Đã sao lưu vào {0}</translation>
    </message>
    <message>
        <source>Backing up. You can go on working.</source>
        <translation>Đang sao lưu. Bạn có thể tiếp tục làm việc.</translation>
    </message>
    <message>
        <source>Last backup: {0}, by {1}</source>
        <translation>Sao lưu gần nhất: {0}, do {1} thực hiện</translation>
    </message>
    <message>
        <source>No backup has been made yet.</source>
        <translation>Chưa sao lưu lần nào.</translation>
    </message>
    <message>
        <source>Wardnote backup (*{0})</source>
        <translation>Bản sao lưu Wardnote (*{0})</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Lưu bản sao lưu</translation>
    </message>
    <message>
        <source>Nothing is damaged or changed. Signed notes: {0}. Rows of the audit log: {1}.</source>
        <translation>Không có gì bị hỏng hay bị sửa đổi. Ghi chép đã ký: {0}. Số dòng nhật ký kiểm tra: {1}.</translation>
    </message>
    <message>
        <source>Verifying. You can go on working.</source>
        <translation>Đang xác minh. Bạn có thể tiếp tục làm việc.</translation>
    </message>
</context>
<context>
    <name>BrowseTab</name>
    <message>
        <source>Search by term, heard form or sound</source>
        <translation>Tìm theo thuật ngữ, dạng nghe được hoặc âm đọc</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>Tìm trong từ điển</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Mọi ngôn ngữ</translation>
    </message>
    <message>
        <source>Which entries</source>
        <translation>Loại mục từ</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Mọi mục từ</translation>
    </message>
    <message>
        <source>The ward&apos;s</source>
        <translation>Của khoa</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Có sẵn</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Đã ngừng dùng</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Mục từ</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Nghe là</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Viết là</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Try a sentence, as the recogniser would write it</source>
        <translation>Thử một câu, viết theo cách bộ nhận dạng sẽ viết</translation>
    </message>
    <message>
        <source>Try a sentence</source>
        <translation>Thử một câu</translation>
    </message>
    <message>
        <source>Retired {0}.</source>
        <translation>Đã ngừng dùng {0}.</translation>
    </message>
    <message>
        <source>Restored {0}.</source>
        <translation>Đã khôi phục {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Đang tải…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Không có mục từ nào khớp.</translation>
    </message>
    <message>
        <source>The first {0}</source>
        <translation>{0} mục đầu tiên</translation>
    </message>
    <message>
        <source>{0} found</source>
        <translation>Tìm thấy {0}</translation>
    </message>
    <message>
        <source>sure</source>
        <translation>chắc chắn</translation>
    </message>
    <message>
        <source>check</source>
        <translation>cần kiểm tra</translation>
    </message>
    <message>
        <source>Nothing would be proposed.</source>
        <translation>Sẽ không có gợi ý nào.</translation>
    </message>
</context>
<context>
    <name>CheckupSheet</name>
    <message>
        <source>Microphone</source>
        <translation>Micrô</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Bộ nhớ</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Ổ đĩa</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Phông chữ</translation>
    </message>
    <message>
        <source>Input method</source>
        <translation>Bộ gõ</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Cơ sở dữ liệu</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Tốt</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Thông tin</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Cảnh báo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Sự cố</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Kiểm tra máy tính này</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Kiểm tra lại</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Checking. Say a few words into the microphone.</source>
        <translation>Đang kiểm tra. Hãy nói vài từ vào micrô.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Đang kiểm tra…</translation>
    </message>
    <message>
        <source>Problems to fix: {0}</source>
        <translation>Sự cố cần khắc phục: {0}</translation>
    </message>
    <message>
        <source>Wardnote can run. Warnings to read: {0}</source>
        <translation>Wardnote chạy được. Cảnh báo cần đọc: {0}</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Không phát hiện sự cố nào.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Dictionary</source>
        <translation>Từ điển</translation>
    </message>
    <message>
        <source>{0} is needed for typing. Choose a function key, or hold Ctrl or Alt.</source>
        <translation>Phím {0} cần để gõ chữ. Hãy chọn phím chức năng, hoặc giữ Ctrl hay Alt.</translation>
    </message>
    <message>
        <source>{0} is already the key for “{1}”. Change that one first.</source>
        <translation>{0} đang là phím của “{1}”. Hãy đổi phím của lệnh đó trước.</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>Đọc ghi âm</translation>
    </message>
    <message>
        <source>Record, or stop recording</source>
        <translation>Ghi âm hoặc dừng ghi âm</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Tạm dừng hoặc tiếp tục</translation>
    </message>
    <message>
        <source>Dictate more</source>
        <translation>Đọc thêm</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Next suggestion</source>
        <translation>Gợi ý tiếp theo</translation>
    </message>
    <message>
        <source>Previous suggestion</source>
        <translation>Gợi ý trước</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Chấp nhận</translation>
    </message>
    <message>
        <source>Leave as heard</source>
        <translation>Giữ như đã nghe</translation>
    </message>
    <message>
        <source>Take the first choice</source>
        <translation>Chọn phương án 1</translation>
    </message>
    <message>
        <source>Take the second choice</source>
        <translation>Chọn phương án 2</translation>
    </message>
    <message>
        <source>Take the third choice</source>
        <translation>Chọn phương án 3</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Gõ lại</translation>
    </message>
    <message>
        <source>Accept all sure</source>
        <translation>Nhận mọi gợi ý chắc chắn</translation>
    </message>
    <message>
        <source>Leave the rest as heard</source>
        <translation>Giữ nguyên phần còn lại</translation>
    </message>
    <message>
        <source>List refused edits</source>
        <translation>Xem chỉnh sửa bị chặn</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Nghe lại</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Nghe</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Phát hoặc tạm dừng</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Phát nhanh hơn</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Phát chậm hơn</translation>
    </message>
    <message>
        <source>I have checked this</source>
        <translation>Tôi đã kiểm tra</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Chỗ đánh dấu tiếp</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Ghi chép</translation>
    </message>
    <message>
        <source>Sign and copy</source>
        <translation>Ký và sao chép</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>Bản sao ẩn danh</translation>
    </message>
    <message>
        <source>Import audio</source>
        <translation>Nhập bản ghi âm</translation>
    </message>
    <message>
        <source>Next note</source>
        <translation>Ghi chép tiếp theo</translation>
    </message>
    <message>
        <source>Previous note</source>
        <translation>Ghi chép trước</translation>
    </message>
    <message>
        <source>Stop or resume transcribing</source>
        <translation>Dừng hoặc tiếp tục chép lời</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Đổi ngôn ngữ</translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation>Tìm ghi chép</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Lọc ghi chép</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>Ghi chép này</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Khác</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>Thêm phần bổ sung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Thời điểm sự việc</translation>
    </message>
    <message>
        <source>Move to another patient</source>
        <translation>Chuyển sang người bệnh khác</translation>
    </message>
    <message>
        <source>Hold or release</source>
        <translation>Cấm xóa hoặc gỡ cấm xóa</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Hội thoại</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>Xác nhận vai trò</translation>
    </message>
    <message>
        <source>Change roles</source>
        <translation>Đổi vai trò</translation>
    </message>
    <message>
        <source>Change speaker</source>
        <translation>Đổi người nói</translation>
    </message>
    <message>
        <source>Split turn</source>
        <translation>Tách lượt nói</translation>
    </message>
    <message>
        <source>Merge with previous</source>
        <translation>Gộp với lượt trước</translation>
    </message>
    <message>
        <source>Copy turns</source>
        <translation>Sao chép lượt nói</translation>
    </message>
    <message>
        <source>Skip finding speakers</source>
        <translation>Bỏ qua phân biệt người nói</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Thẻ tiếp theo</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Duyệt</translation>
    </message>
    <message>
        <source>Dismiss or retire</source>
        <translation>Loại bỏ hoặc ngừng dùng</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Đa nghĩa</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gộp</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Xem mục đã loại</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Hear next</source>
        <translation>Nghe câu tiếp</translation>
    </message>
    <message>
        <source>Open note</source>
        <translation>Mở ghi chép</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Hoàn nguyên</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Chung</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Khóa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>Copyable</name>
    <message>
        <source>Nothing was copied. {0}</source>
        <translation>Chưa sao chép gì. {0}</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A complete unit after a number.</source>
        <translation>Đơn vị đầy đủ sau một con số.</translation>
    </message>
    <message>
        <source>A dose or an amount.</source>
        <translation>Liều hoặc số lượng.</translation>
    </message>
    <message>
        <source>A draft needs no addendum.</source>
        <translation>Bản nháp không cần phần bổ sung.</translation>
    </message>
    <message>
        <source>A drug name.</source>
        <translation>Tên thuốc.</translation>
    </message>
    <message>
        <source>A negation.</source>
        <translation>Từ phủ định.</translation>
    </message>
    <message>
        <source>A note can hold {0} hours at most.</source>
        <translation>Mỗi ghi chép chứa tối đa {0} giờ ghi âm.</translation>
    </message>
    <message>
        <source>A note needs both the patient&apos;s name and ID.</source>
        <translation>Ghi chép cần có cả họ tên và mã người bệnh.</translation>
    </message>
    <message>
        <source>A part of the note was too long for the LLM.</source>
        <translation>Một phần ghi chép quá dài đối với LLM.</translation>
    </message>
    <message>
        <source>A rollback cannot be rolled back.</source>
        <translation>Không thể hoàn nguyên một lần hoàn nguyên.</translation>
    </message>
    <message>
        <source>A side.</source>
        <translation>Bên cơ thể (trái/phải).</translation>
    </message>
    <message>
        <source>A signed note cannot be changed.</source>
        <translation>Không thể sửa ghi chép đã ký.</translation>
    </message>
    <message>
        <source>A signed note cannot be discarded.</source>
        <translation>Không thể hủy bỏ ghi chép đã ký.</translation>
    </message>
    <message>
        <source>A word on its own, not heard clearly.</source>
        <translation>Một từ đứng riêng, nghe không rõ.</translation>
    </message>
    <message>
        <source>Add an addendum.</source>
        <translation>Hãy thêm phần bổ sung.</translation>
    </message>
    <message>
        <source>An addendum needs its text and a reason.</source>
        <translation>Phần bổ sung cần có nội dung và lý do.</translation>
    </message>
    <message>
        <source>An administrator must release it first.</source>
        <translation>Quản trị viên phải gỡ cấm xóa trước.</translation>
    </message>
    <message>
        <source>An edit of more than {0} characters is a rewrite.</source>
        <translation>Chỉnh sửa dài hơn {0} ký tự được coi là viết lại.</translation>
    </message>
    <message>
        <source>Ask an administrator.</source>
        <translation>Hãy liên hệ quản trị viên.</translation>
    </message>
    <message>
        <source>Ask another administrator to do this, so that the ward always has one.</source>
        <translation>Hãy nhờ quản trị viên khác làm việc này, để khoa luôn có quản trị viên.</translation>
    </message>
    <message>
        <source>Background work failed ({0} in {1}).</source>
        <translation>Tác vụ nền bị lỗi ({0} trong {1}).</translation>
    </message>
    <message>
        <source>Cannot use {0}:</source>
        <translation>Không thể dùng {0}:</translation>
    </message>
    <message>
        <source>Cannot write to {0}:</source>
        <translation>Không thể ghi vào {0}:</translation>
    </message>
    <message>
        <source>Change its text.</source>
        <translation>Hãy sửa trực tiếp nội dung.</translation>
    </message>
    <message>
        <source>Check the name and the ID.</source>
        <translation>Hãy kiểm tra họ tên và mã người bệnh.</translation>
    </message>
    <message>
        <source>Check what is missing.</source>
        <translation>Hãy kiểm tra xem còn thiếu gì.</translation>
    </message>
    <message>
        <source>Check who said it.</source>
        <translation>Hãy kiểm tra ai đã nói đoạn này.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Hãy chọn thư mục khác.</translation>
    </message>
    <message>
        <source>Confirm who is speaking first.</source>
        <translation>Hãy xác nhận ai đang nói trước đã.</translation>
    </message>
    <message>
        <source>Connect one and try again.</source>
        <translation>Hãy kết nối thiết bị rồi thử lại.</translation>
    </message>
    <message>
        <source>Delete it, then choose again with: wardnote models use NAME</source>
        <translation>Hãy xóa tệp đó rồi chọn lại bằng lệnh: wardnote models use NAME</translation>
    </message>
    <message>
        <source>Delete that folder and install it again.</source>
        <translation>Hãy xóa thư mục đó rồi cài lại.</translation>
    </message>
    <message>
        <source>Doubtful places still to check: {0}.</source>
        <translation>Số chỗ nghi ngờ còn phải kiểm tra: {0}.</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>Hãy nhập họ tên.</translation>
    </message>
    <message>
        <source>Enter your name.</source>
        <translation>Hãy nhập họ tên của bạn.</translation>
    </message>
    <message>
        <source>Finding the speakers stopped unexpectedly.</source>
        <translation>Việc phân biệt người nói bị dừng đột ngột.</translation>
    </message>
    <message>
        <source>Finding the speakers was cancelled.</source>
        <translation>Đã hủy việc phân biệt người nói.</translation>
    </message>
    <message>
        <source>Give the reason for moving a signed note.</source>
        <translation>Hãy nêu lý do chuyển ghi chép đã ký.</translation>
    </message>
    <message>
        <source>IU is misread as IV or 10.</source>
        <translation>IU dễ bị đọc nhầm thành IV hoặc 10.</translation>
    </message>
    <message>
        <source>If it is open in another program, close it.</source>
        <translation>Nếu tệp đang mở trong chương trình khác, hãy đóng lại.</translation>
    </message>
    <message>
        <source>If the point is missed, .5 reads as 5.</source>
        <translation>Nếu bỏ sót dấu thập phân, .5 sẽ bị đọc thành 5.</translation>
    </message>
    <message>
        <source>If the point is missed, 1.0 reads as 10.</source>
        <translation>Nếu bỏ sót dấu thập phân, 1.0 sẽ bị đọc thành 10.</translation>
    </message>
    <message>
        <source>In the dictionary.</source>
        <translation>Có trong từ điển.</translation>
    </message>
    <message>
        <source>Is it running?</source>
        <translation>Ollama có đang chạy không?</translation>
    </message>
    <message>
        <source>It adds a number.</source>
        <translation>Chỉnh sửa này thêm một con số.</translation>
    </message>
    <message>
        <source>It adds or drops a word.</source>
        <translation>Chỉnh sửa này thêm hoặc bớt một từ.</translation>
    </message>
    <message>
        <source>It adds, drops or changes content.</source>
        <translation>Chỉnh sửa này thêm, bớt hoặc thay đổi nội dung.</translation>
    </message>
    <message>
        <source>It cannot recognise speech.</source>
        <translation>Mô hình này không nhận dạng được lời nói.</translation>
    </message>
    <message>
        <source>It changes a hesitation.</source>
        <translation>Chỉnh sửa này thay đổi một tiếng ngập ngừng.</translation>
    </message>
    <message>
        <source>It changes a negation, side, route or time.</source>
        <translation>Chỉnh sửa này thay đổi từ phủ định, bên cơ thể, đường dùng hoặc thời gian.</translation>
    </message>
    <message>
        <source>It changes a number, unit, negation, side, route or time.</source>
        <translation>Chỉnh sửa này thay đổi con số, đơn vị, từ phủ định, bên cơ thể, đường dùng hoặc thời gian.</translation>
    </message>
    <message>
        <source>It changes a number.</source>
        <translation>Chỉnh sửa này thay đổi một con số.</translation>
    </message>
    <message>
        <source>It changes a part of a valid term.</source>
        <translation>Chỉnh sửa này thay đổi một phần của thuật ngữ hợp lệ.</translation>
    </message>
    <message>
        <source>It changes a unit.</source>
        <translation>Chỉnh sửa này thay đổi đơn vị.</translation>
    </message>
    <message>
        <source>It changes only case or spacing.</source>
        <translation>Chỉnh sửa này chỉ đổi chữ hoa, chữ thường hoặc khoảng trắng.</translation>
    </message>
    <message>
        <source>It could turn a term into its opposite, such as hypo into hyper.</source>
        <translation>Chỉnh sửa này có thể đảo ngược nghĩa thuật ngữ, như hypo (hạ) thành hyper (tăng).</translation>
    </message>
    <message>
        <source>It does not sound like what was heard.</source>
        <translation>Âm đọc không giống với từ đã nghe.</translation>
    </message>
    <message>
        <source>It drops a prefix that negates.</source>
        <translation>Chỉnh sửa này bỏ mất tiền tố phủ định.</translation>
    </message>
    <message>
        <source>It ends at {0}.</source>
        <translation>Bản ghi âm kết thúc ở {0}.</translation>
    </message>
    <message>
        <source>It is only a part of the word.</source>
        <translation>Đây chỉ là một phần của từ.</translation>
    </message>
    <message>
        <source>It is the name of a patient or a colleague.</source>
        <translation>Đây là tên của người bệnh hoặc đồng nghiệp.</translation>
    </message>
    <message>
        <source>It joins or splits a prefix that negates.</source>
        <translation>Chỉnh sửa này nối hoặc tách tiền tố phủ định.</translation>
    </message>
    <message>
        <source>It rewrites a number or a unit.</source>
        <translation>Chỉnh sửa này viết lại con số hoặc đơn vị.</translation>
    </message>
    <message>
        <source>It says the same in other letters.</source>
        <translation>Vẫn là nội dung đó, chỉ viết bằng chữ khác.</translation>
    </message>
    <message>
        <source>It sounds like this.</source>
        <translation>Âm đọc giống từ này.</translation>
    </message>
    <message>
        <source>It takes away a part of the body or a symptom.</source>
        <translation>Chỉnh sửa này làm mất một bộ phận cơ thể hoặc triệu chứng.</translation>
    </message>
    <message>
        <source>Keep only what they meant.</source>
        <translation>Chỉ giữ lại điều họ muốn nói.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>Hãy xem lại.</translation>
    </message>
    <message>
        <source>Make the change again instead.</source>
        <translation>Thay vào đó, hãy thực hiện lại thay đổi.</translation>
    </message>
    <message>
        <source>Memory may be short.</source>
        <translation>Có thể máy thiếu bộ nhớ.</translation>
    </message>
    <message>
        <source>More text has just arrived.</source>
        <translation>Vừa có thêm văn bản.</translation>
    </message>
    <message>
        <source>Morphine and magnesium are mistaken for each other.</source>
        <translation>Morphin và magnesi dễ bị nhầm với nhau.</translation>
    </message>
    <message>
        <source>No LLM is chosen.</source>
        <translation>Chưa chọn LLM.</translation>
    </message>
    <message>
        <source>No listed abbreviation has these letters.</source>
        <translation>Không có từ viết tắt nào trong danh sách gồm các chữ cái này.</translation>
    </message>
    <message>
        <source>No microphone was found</source>
        <translation>Không tìm thấy micrô</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Thiết bị hết dung lượng</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Không có tệp hoặc thư mục này</translation>
    </message>
    <message>
        <source>Nobody has approved this yet.</source>
        <translation>Chưa có ai duyệt mục này.</translation>
    </message>
    <message>
        <source>Nothing can be played: no speaker or headphones were found.</source>
        <translation>Không thể phát: không tìm thấy loa hoặc tai nghe.</translation>
    </message>
    <message>
        <source>Nothing was erased:</source>
        <translation>Chưa có gì bị xóa:</translation>
    </message>
    <message>
        <source>Nothing was heard, so there is no passage to score.</source>
        <translation>Không nghe thấy gì nên không có đoạn nào để chấm điểm.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local model.</source>
        <translation>Ollama phản hồi tại {0}, có {1} mô hình cục bộ.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local models.</source>
        <translation>Ollama phản hồi tại {0}, có {1} mô hình cục bộ.</translation>
    </message>
    <message>
        <source>Ollama does not answer at {0}.</source>
        <translation>Ollama không phản hồi tại {0}.</translation>
    </message>
    <message>
        <source>Format the column as Text and type it again.</source>
        <translation>Hãy định dạng cột là Văn bản (Text) rồi gõ lại.</translation>
    </message>
    <message>
        <source>A note can have at most 1,000,000 characters.</source>
        <translation>Một ghi chép có tối đa 1.000.000 ký tự.</translation>
    </message>
    <message>
        <source>A part of {0} is damaged.</source>
        <translation>Một phần của {0} bị hỏng.</translation>
    </message>
    <message>
        <source>A patient needs both a name and an ID.</source>
        <translation>Người bệnh cần có cả họ tên và mã.</translation>
    </message>
    <message>
        <source>A recording was erased during the export, so no corpus was made.</source>
        <translation>Một bản ghi âm bị xóa trong khi xuất nên chưa tạo được kho ngữ liệu.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned an ID or a bed into {0}.</source>
        <translation>Bảng tính đã biến một mã người bệnh hoặc số giường thành {0}.</translation>
    </message>
    <message>
        <source>A spreadsheet may have dropped their leading zeros.</source>
        <translation>Bảng tính có thể đã bỏ mất các số 0 ở đầu mã.</translation>
    </message>
    <message>
        <source>Add memory, or use the speech model “small”, which needs less.</source>
        <translation>Hãy thêm bộ nhớ, hoặc dùng mô hình giọng nói “small” vốn cần ít hơn.</translation>
    </message>
    <message>
        <source>Add the language in the system&apos;s settings, then start Wardnote again.</source>
        <translation>Hãy thêm ngôn ngữ trong cài đặt hệ thống rồi mở lại Wardnote.</translation>
    </message>
    <message>
        <source>Another backup, restore or check is under way.</source>
        <translation>Đang có một lượt sao lưu, khôi phục hoặc kiểm tra khác.</translation>
    </message>
    <message>
        <source>Ask an administrator to restore a backup.</source>
        <translation>Hãy nhờ quản trị viên khôi phục một bản sao lưu.</translation>
    </message>
    <message>
        <source>Both databases, the audit chain and every signed note are whole.</source>
        <translation>Hai cơ sở dữ liệu, nhật ký kiểm tra và mọi ghi chép đã ký đều nguyên vẹn.</translation>
    </message>
    <message>
        <source>Cannot restore: {0}:</source>
        <translation>Không thể khôi phục: {0}:</translation>
    </message>
    <message>
        <source>Check again when no note is being transcribed and there is memory to spare.</source>
        <translation>Hãy kiểm tra lại khi không có ghi chép nào đang chép lời và còn dư bộ nhớ.</translation>
    </message>
    <message>
        <source>Check its mute switch and the system&apos;s input volume, then speak while you check again.</source>
        <translation>Hãy xem nút tắt tiếng và âm lượng đầu vào của hệ thống, rồi vừa nói vừa kiểm tra lại.</translation>
    </message>
    <message>
        <source>Check the ID.</source>
        <translation>Hãy kiểm tra mã người bệnh.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>Hãy chọn một tệp trong đó.</translation>
    </message>
    <message>
        <source>Choose a new name for the corpus.</source>
        <translation>Hãy chọn tên mới cho kho ngữ liệu.</translation>
    </message>
    <message>
        <source>Close other programs to free memory.</source>
        <translation>Hãy đóng các chương trình khác để giải phóng bộ nhớ.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Hãy đóng các chương trình khác.</translation>
    </message>
    <message>
        <source>Copy its folder to this computer and run “wardnote models add FOLDER --name {0}”.</source>
        <translation>Hãy chép thư mục của nó vào máy này rồi chạy “wardnote models add FOLDER --name {0}”.</translation>
    </message>
    <message>
        <source>Delete that folder and install the model again.</source>
        <translation>Hãy xóa thư mục đó và cài lại mô hình.</translation>
    </message>
    <message>
        <source>Dictation works without it.</source>
        <translation>Không có nó vẫn đọc ghi âm được.</translation>
    </message>
    <message>
        <source>Enter the patient&apos;s name.</source>
        <translation>Hãy nhập họ tên người bệnh.</translation>
    </message>
    <message>
        <source>Free some space, or have an administrator shorten the period for keeping audio.</source>
        <translation>Hãy giải phóng dung lượng, hoặc nhờ quản trị viên rút ngắn thời hạn lưu bản ghi âm.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Hãy giải phóng dung lượng rồi thử lại.</translation>
    </message>
    <message>
        <source>French and English need neither.</source>
        <translation>Tiếng Pháp và tiếng Anh không cần đến chúng.</translation>
    </message>
    <message>
        <source>Give this system account the right to change it.</source>
        <translation>Hãy cấp cho tài khoản hệ thống này quyền sửa nó.</translation>
    </message>
    <message>
        <source>Give this system account the right to write there, or set WARDNOTE_HOME to another folder.</source>
        <translation>Hãy cấp quyền ghi vào đó cho tài khoản hệ thống này, hoặc đặt WARDNOTE_HOME sang thư mục khác.</translation>
    </message>
    <message>
        <source>IBus is running, but Wardnote is not set to use it.</source>
        <translation>IBus đang chạy nhưng Wardnote chưa được đặt để dùng nó.</translation>
    </message>
    <message>
        <source>If it is plugged in, check that the system lets programs use the microphone.</source>
        <translation>Nếu đã cắm, hãy kiểm tra hệ thống có cho chương trình dùng micrô không.</translation>
    </message>
    <message>
        <source>If that does not help, install the model again.</source>
        <translation>Nếu vẫn không được, hãy cài lại mô hình.</translation>
    </message>
    <message>
        <source>If this persists, copy the workspace&apos;s folder, then have an administrator restore a backup.</source>
        <translation>Nếu vẫn còn, hãy chép lại thư mục kho dữ liệu rồi nhờ quản trị viên khôi phục bản sao lưu.</translation>
    </message>
    <message>
        <source>Install Wardnote again.</source>
        <translation>Hãy cài lại Wardnote.</translation>
    </message>
    <message>
        <source>Install that version.</source>
        <translation>Hãy cài phiên bản đó.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-cjk, then start Wardnote again.</source>
        <translation>Hãy cài gói hệ thống fonts-noto-cjk rồi mở lại Wardnote.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-core, then start Wardnote again.</source>
        <translation>Hãy cài gói hệ thống fonts-noto-core rồi mở lại Wardnote.</translation>
    </message>
    <message>
        <source>Install the system package libportaudio2.</source>
        <translation>Hãy cài gói hệ thống libportaudio2.</translation>
    </message>
    <message>
        <source>It needs twice the workspace&apos;s size for a moment.</source>
        <translation>Việc này tạm thời cần dung lượng gấp đôi kho dữ liệu.</translation>
    </message>
    <message>
        <source>Keep the backup outside the workspace&apos;s folder, on another disk if you can.</source>
        <translation>Hãy để bản sao lưu ngoài thư mục kho dữ liệu, tốt nhất là trên ổ đĩa khác.</translation>
    </message>
    <message>
        <source>Keep the corpus outside the workspace&apos;s folder.</source>
        <translation>Hãy để kho ngữ liệu ngoài thư mục của kho dữ liệu.</translation>
    </message>
    <message>
        <source>List one ward.</source>
        <translation>Chỉ liệt kê một khoa.</translation>
    </message>
    <message>
        <source>Move that folder away, and restore again.</source>
        <translation>Hãy chuyển thư mục đó đi nơi khác rồi khôi phục lại.</translation>
    </message>
    <message>
        <source>Name another, or a new one.</source>
        <translation>Hãy nhập tên tài khoản khác, hoặc một tên mới.</translation>
    </message>
    <message>
        <source>Neither IBus nor Fcitx is running.</source>
        <translation>Cả IBus lẫn Fcitx đều không chạy.</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Chưa tạo được bản sao lưu.</translation>
    </message>
    <message>
        <source>No corpus was made:</source>
        <translation>Chưa tạo được kho ngữ liệu:</translation>
    </message>
    <message>
        <source>No font has Hangul, so Korean shows as boxes.</source>
        <translation>Không có phông chữ Hangul nên tiếng Hàn hiện thành ô vuông.</translation>
    </message>
    <message>
        <source>No font has all the Vietnamese letters.</source>
        <translation>Không phông chữ nào có đủ chữ tiếng Việt.</translation>
    </message>
    <message>
        <source>No speaker model is installed.</source>
        <translation>Chưa cài mô hình người nói.</translation>
    </message>
    <message>
        <source>Not all of {0} was kept.</source>
        <translation>{0} không được lưu đầy đủ.</translation>
    </message>
    <message>
        <source>Notes are still being transcribed.</source>
        <translation>Vẫn còn ghi chép đang được chép lời.</translation>
    </message>
    <message>
        <source>Nothing that was stored has been lost.</source>
        <translation>Dữ liệu đã lưu không bị mất.</translation>
    </message>
    <message>
        <source>Ollama is installed, and was not contacted.</source>
        <translation>Ollama đã được cài, và chưa được kết nối thử.</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>Chưa cài Ollama.</translation>
    </message>
    <message>
        <source>Only a conversation has consent to withdraw.</source>
        <translation>Chỉ hội thoại mới có sự đồng ý để rút lại.</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>Chỉ tài khoản điều dưỡng mới được làm việc với ghi chép.</translation>
    </message>
    <message>
        <source>Only an administrator can do that.</source>
        <translation>Chỉ quản trị viên mới được làm việc này.</translation>
    </message>
    <message>
        <source>Only an administrator can restore a backup.</source>
        <translation>Chỉ quản trị viên mới được khôi phục bản sao lưu.</translation>
    </message>
    <message>
        <source>Only an annotator can work on the dictionary.</source>
        <translation>Chỉ biên tập viên mới được làm việc với từ điển.</translation>
    </message>
    <message>
        <source>Only conversations need one.</source>
        <translation>Chỉ hội thoại mới cần.</translation>
    </message>
    <message>
        <source>Only its author can discard a draft.</source>
        <translation>Chỉ người viết mới được hủy bỏ bản nháp.</translation>
    </message>
    <message>
        <source>Only part of the unit was said.</source>
        <translation>Đơn vị chỉ được nói một phần.</translation>
    </message>
    <message>
        <source>Or use the recovery code.</source>
        <translation>Hoặc dùng mã khôi phục.</translation>
    </message>
    <message>
        <source>Other drugs sound much like this one.</source>
        <translation>Có thuốc khác đọc rất giống thuốc này.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Không có quyền truy cập</translation>
    </message>
    <message>
        <source>Playback stopped: the speaker or headphones are no longer available.</source>
        <translation>Đã dừng phát: loa hoặc tai nghe không còn dùng được.</translation>
    </message>
    <message>
        <source>Plug it in again, and close any other program that uses it.</source>
        <translation>Hãy cắm lại và đóng chương trình khác đang dùng nó.</translation>
    </message>
    <message>
        <source>Plug it in, or choose another in Settings.</source>
        <translation>Hãy cắm micrô, hoặc chọn micrô khác trong Cài đặt.</translation>
    </message>
    <message>
        <source>Put a zero before the point.</source>
        <translation>Hãy thêm số 0 trước dấu thập phân.</translation>
    </message>
    <message>
        <source>Put it back from a backup, or move that folder away to start anew.</source>
        <translation>Hãy khôi phục từ bản sao lưu, hoặc chuyển thư mục đó đi nơi khác để bắt đầu lại.</translation>
    </message>
    <message>
        <source>Put it back, or restore a backup.</source>
        <translation>Hãy đặt nó lại chỗ cũ, hoặc khôi phục bản sao lưu.</translation>
    </message>
    <message>
        <source>Put the caret inside a turn, where the next person starts to speak.</source>
        <translation>Hãy đặt con trỏ trong một lượt nói, tại chỗ người tiếp theo bắt đầu nói.</translation>
    </message>
    <message>
        <source>QD and QOD are mistaken for each other and for QID.</source>
        <translation>QD và QOD dễ bị nhầm với nhau và với QID.</translation>
    </message>
    <message>
        <source>Read it, then sign.</source>
        <translation>Hãy đọc rồi mới ký.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Hệ thống tệp chỉ cho phép đọc</translation>
    </message>
    <message>
        <source>Recognisers invent this phrase when nobody speaks.</source>
        <translation>Bộ nhận dạng hay tự tạo ra cụm từ này khi không có ai nói.</translation>
    </message>
    <message>
        <source>Recording stopped at {0}.</source>
        <translation>Ghi âm đã dừng ở {0}.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>Hãy khôi phục từ bản sao lưu.</translation>
    </message>
    <message>
        <source>Restore it into an empty folder.</source>
        <translation>Hãy khôi phục vào một thư mục trống.</translation>
    </message>
    <message>
        <source>Reviewers often reject this.</source>
        <translation>Người rà soát thường từ chối gợi ý này.</translation>
    </message>
    <message>
        <source>Roll the later change back first.</source>
        <translation>Hãy hoàn nguyên thay đổi mới hơn trước.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log has been changed.</source>
        <translation>Dòng {0} của nhật ký kiểm tra đã bị sửa đổi.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log is missing.</source>
        <translation>Nhật ký kiểm tra bị mất dòng {0}.</translation>
    </message>
    <message>
        <source>Run “wardnote models get {0}”.</source>
        <translation>Hãy chạy “wardnote models get {0}”.</translation>
    </message>
    <message>
        <source>Run: wardnote models get community-1</source>
        <translation>Chạy lệnh: wardnote models get community-1</translation>
    </message>
    <message>
        <source>Run: wardnote models {0}</source>
        <translation>Chạy lệnh: wardnote models {0}</translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <translation>Hãy lưu lại dưới dạng .xlsx.</translation>
    </message>
    <message>
        <source>Save it again as CSV UTF-8.</source>
        <translation>Hãy lưu lại dưới dạng CSV UTF-8.</translation>
    </message>
    <message>
        <source>Save it again.</source>
        <translation>Hãy lưu lại tệp.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or CSV.</source>
        <translation>Hãy lưu dưới dạng .xlsx hoặc CSV.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Hãy lưu dưới dạng CSV.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Hãy lưu dưới dạng UTF-8.</translation>
    </message>
    <message>
        <source>Save the list as .xlsx or as CSV UTF-8.</source>
        <translation>Hãy lưu danh sách dưới dạng .xlsx hoặc CSV UTF-8.</translation>
    </message>
    <message>
        <source>Set WARDNOTE_HOME to choose the folder.</source>
        <translation>Hãy đặt WARDNOTE_HOME để chọn thư mục.</translation>
    </message>
    <message>
        <source>Some IDs are shorter than the others, such as {0}.</source>
        <translation>Một số mã người bệnh ngắn hơn các mã khác, ví dụ {0}.</translation>
    </message>
    <message>
        <source>Something went wrong ({0}).</source>
        <translation>Đã xảy ra lỗi ({0}).</translation>
    </message>
    <message>
        <source>Sound arrives from the microphone.</source>
        <translation>Đã nhận được âm thanh từ micrô.</translation>
    </message>
    <message>
        <source>Speakers were not told apart, because no speaker model is installed.</source>
        <translation>Chưa phân biệt được người nói vì chưa cài mô hình phân biệt người nói.</translation>
    </message>
    <message>
        <source>Speech was heard here, but no words were recognised.</source>
        <translation>Ở đây có tiếng nói nhưng không nhận dạng được từ nào.</translation>
    </message>
    <message>
        <source>Spelled-out letters.</source>
        <translation>Các chữ cái được đọc rời.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Hãy chia nhỏ tệp.</translation>
    </message>
    <message>
        <source>Start Ollama, and check the address and the model&apos;s name.</source>
        <translation>Hãy khởi động Ollama, rồi kiểm tra địa chỉ và tên mô hình.</translation>
    </message>
    <message>
        <source>Start Wardnote with QT_IM_MODULE=ibus.</source>
        <translation>Hãy mở Wardnote với QT_IM_MODULE=ibus.</translation>
    </message>
    <message>
        <source>Stop the recording first.</source>
        <translation>Hãy dừng ghi âm trước.</translation>
    </message>
    <message>
        <source>Stop the recording that is under way first.</source>
        <translation>Hãy dừng lượt ghi âm đang chạy trước.</translation>
    </message>
    <message>
        <source>Subtitles need times, and some of this text was not dictated.</source>
        <translation>Phụ đề cần mốc thời gian, nhưng một phần văn bản này không phải do đọc ghi âm.</translation>
    </message>
    <message>
        <source>Suggestions still to accept or reject: {0}.</source>
        <translation>Số gợi ý còn phải chấp nhận hoặc từ chối: {0}.</translation>
    </message>
    <message>
        <source>Switch it, and enter the ID again.</source>
        <translation>Hãy đổi ngôn ngữ bàn phím (bộ gõ) rồi nhập lại mã.</translation>
    </message>
    <message>
        <source>Switch to IBus, or with Fcitx 5 start Wardnote with QT_IM_MODULE=ibus and IBUS_USE_PORTAL=1.</source>
        <translation>Hãy chuyển sang IBus, hoặc với Fcitx 5 thì mở Wardnote với QT_IM_MODULE=ibus và IBUS_USE_PORTAL=1.</translation>
    </message>
    <message>
        <source>The ID {0} belongs to {1}.</source>
        <translation>Mã {0} là của người bệnh {1}.</translation>
    </message>
    <message>
        <source>The ID {0} differs from {1}, which belongs to {2}, only by leading zeros.</source>
        <translation>Mã {0} chỉ khác mã {1} của người bệnh {2} ở các số 0 đứng đầu.</translation>
    </message>
    <message>
        <source>The ID {0} is listed twice, with different beds.</source>
        <translation>Mã {0} xuất hiện hai lần với số giường khác nhau.</translation>
    </message>
    <message>
        <source>The LLM answered about the wrong speakers.</source>
        <translation>LLM trả lời nhầm người nói.</translation>
    </message>
    <message>
        <source>The LLM gave an answer that could not be read.</source>
        <translation>Không đọc được câu trả lời của LLM.</translation>
    </message>
    <message>
        <source>The LLM listed more names than the note can hold.</source>
        <translation>LLM liệt kê nhiều tên hơn mức ghi chép có thể chứa.</translation>
    </message>
    <message>
        <source>The LLM says: {0}.</source>
        <translation>LLM cho biết: {0}.</translation>
    </message>
    <message>
        <source>The LLM takes this for a mishearing.</source>
        <translation>LLM cho rằng chỗ này bị nghe nhầm.</translation>
    </message>
    <message>
        <source>The LLM took too long to answer.</source>
        <translation>LLM trả lời quá lâu.</translation>
    </message>
    <message>
        <source>The LLM&apos;s address must be a host and a port, such as 127.0.0.1:11434.</source>
        <translation>Địa chỉ LLM phải gồm máy chủ và cổng, ví dụ 127.0.0.1:11434.</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer was cut short.</source>
        <translation>Câu trả lời của LLM bị cắt ngang.</translation>
    </message>
    <message>
        <source>The app makes one when it first opens.</source>
        <translation>Ứng dụng sẽ tạo khi mở lần đầu.</translation>
    </message>
    <message>
        <source>The audio fits this best.</source>
        <translation>Từ này khớp nhất với bản ghi âm.</translation>
    </message>
    <message>
        <source>The audio is not fully transcribed yet.</source>
        <translation>Bản ghi âm chưa được chép lời xong.</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>Không thể khôi phục bản sao lưu.</translation>
    </message>
    <message>
        <source>The backup may be another workspace&apos;s.</source>
        <translation>Bản sao lưu có thể là của kho dữ liệu khác.</translation>
    </message>
    <message>
        <source>The computer may be short of memory.</source>
        <translation>Có thể máy tính thiếu bộ nhớ.</translation>
    </message>
    <message>
        <source>The computer was too busy and missed some sound, first near {0}.</source>
        <translation>Máy tính quá tải nên bỏ sót một số đoạn âm thanh, lần đầu ở khoảng {0}.</translation>
    </message>
    <message>
        <source>The connection to Ollama broke.</source>
        <translation>Mất kết nối với Ollama.</translation>
    </message>
    <message>
        <source>The demo has no accounts.</source>
        <translation>Bản dùng thử không có tài khoản.</translation>
    </message>
    <message>
        <source>The demo saves nothing, so it has nothing to back up or verify.</source>
        <translation>Bản dùng thử không lưu gì nên không có gì để sao lưu hay xác minh.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s helper stopped.</source>
        <translation>Tiến trình hỗ trợ từ điển đã dừng.</translation>
    </message>
    <message>
        <source>The disk is full, so no backup was made.</source>
        <translation>Ổ đĩa đầy nên chưa sao lưu được.</translation>
    </message>
    <message>
        <source>The disk is full, so no corpus was made.</source>
        <translation>Ổ đĩa đã đầy nên chưa tạo được kho ngữ liệu.</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved.</source>
        <translation>Ổ đĩa đầy nên nội dung này chưa được lưu.</translation>
    </message>
    <message>
        <source>The disk may be full or failing.</source>
        <translation>Ổ đĩa có thể đã đầy hoặc đang hỏng.</translation>
    </message>
    <message>
        <source>The disk that holds {0} has only {1} GB free.</source>
        <translation>Ổ đĩa chứa {0} chỉ còn trống {1} GB.</translation>
    </message>
    <message>
        <source>The edit lies outside the text.</source>
        <translation>Chỉnh sửa nằm ngoài văn bản.</translation>
    </message>
    <message>
        <source>The erasure is not finished: {0}:</source>
        <translation>Việc xóa chưa hoàn tất: {0}:</translation>
    </message>
    <message>
        <source>The export stopped unexpectedly, so no corpus was made.</source>
        <translation>Việc xuất dừng bất ngờ nên chưa tạo được kho ngữ liệu.</translation>
    </message>
    <message>
        <source>The folder {0} can be written to, with {1} GB free.</source>
        <translation>Có thể ghi vào thư mục {0}, còn trống {1} GB.</translation>
    </message>
    <message>
        <source>The key file and the dictionary are whole, and the notes&apos; file is there.</source>
        <translation>Tệp khóa và từ điển nguyên vẹn, và tệp ghi chép vẫn còn.</translation>
    </message>
    <message>
        <source>The key file in {0} is lost, and the backup&apos;s key does not open the notes there.</source>
        <translation>Tệp khóa trong {0} đã mất, và khóa của bản sao lưu không mở được các ghi chép ở đó.</translation>
    </message>
    <message>
        <source>The key file {0} cannot be read:</source>
        <translation>Không đọc được tệp khóa {0}:</translation>
    </message>
    <message>
        <source>The keyboard&apos;s language has garbled this ID.</source>
        <translation>Ngôn ngữ bàn phím đã làm sai lệch mã này.</translation>
    </message>
    <message>
        <source>The language model gave this to another speaker.</source>
        <translation>Mô hình ngôn ngữ đã gán đoạn này cho người nói khác.</translation>
    </message>
    <message>
        <source>The language model&apos;s helper stopped, so it gave no more suggestions.</source>
        <translation>Tiến trình hỗ trợ mô hình ngôn ngữ đã dừng nên không có thêm gợi ý.</translation>
    </message>
    <message>
        <source>The microphone gives only silence.</source>
        <translation>Micrô không thu được tiếng gì.</translation>
    </message>
    <message>
        <source>The microphone is too loud.</source>
        <translation>Micrô quá to.</translation>
    </message>
    <message>
        <source>The microphone opens, but does not keep sending sound.</source>
        <translation>Micrô mở được nhưng không gửi âm thanh liên tục.</translation>
    </message>
    <message>
        <source>The microphone was unplugged or stopped working.</source>
        <translation>Micrô bị rút ra hoặc ngừng hoạt động.</translation>
    </message>
    <message>
        <source>The microphone {0} cannot be opened</source>
        <translation>Không mở được micrô {0}</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Sai tên hoặc mật khẩu.</translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation>Sai tên hoặc mã khôi phục.</translation>
    </message>
    <message>
        <source>The name {0} has lost letters.</source>
        <translation>Tên {0} bị mất chữ.</translation>
    </message>
    <message>
        <source>The note is already under this patient.</source>
        <translation>Ghi chép đã thuộc người bệnh này rồi.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Ghi chép trống.</translation>
    </message>
    <message>
        <source>The notes themselves are checked when an administrator is signed in.</source>
        <translation>Bản thân các ghi chép được kiểm tra khi quản trị viên đăng nhập.</translation>
    </message>
    <message>
        <source>The number of speakers must be 1 or more.</source>
        <translation>Số người nói phải từ 1 trở lên.</translation>
    </message>
    <message>
        <source>The password needs at least {0} characters.</source>
        <translation>Mật khẩu cần ít nhất {0} ký tự.</translation>
    </message>
    <message>
        <source>The recogniser keeps stopping.</source>
        <translation>Bộ nhận dạng liên tục bị dừng.</translation>
    </message>
    <message>
        <source>The recogniser repeated words here that do not seem to have been said again.</source>
        <translation>Ở đây bộ nhận dạng lặp lại những từ có vẻ không được nói lại.</translation>
    </message>
    <message>
        <source>The recogniser stopped while it was loading {0}.</source>
        <translation>Bộ nhận dạng đã dừng khi đang nạp {0}.</translation>
    </message>
    <message>
        <source>The record of note {0} does not give the text that was signed.</source>
        <translation>Dữ liệu lưu của ghi chép {0} không cho ra đúng văn bản đã ký.</translation>
    </message>
    <message>
        <source>The recording was stopped after {0} minutes behind the lock.</source>
        <translation>Ghi âm đã bị dừng sau {0} phút khóa màn hình.</translation>
    </message>
    <message>
        <source>The recording was stopped because someone else signed in.</source>
        <translation>Ghi âm đã bị dừng vì có người khác đăng nhập.</translation>
    </message>
    <message>
        <source>The recovery code is wrong.</source>
        <translation>Sai mã khôi phục.</translation>
    </message>
    <message>
        <source>The search for names was stopped.</source>
        <translation>Đã dừng tìm tên.</translation>
    </message>
    <message>
        <source>The speaker corrected themselves.</source>
        <translation>Người nói đã tự đính chính.</translation>
    </message>
    <message>
        <source>The speaker model in {0} failed ({1}: {2}).</source>
        <translation>Mô hình phân biệt người nói trong {0} bị lỗi ({1}: {2}).</translation>
    </message>
    <message>
        <source>The speaker model {0} is installed.</source>
        <translation>Đã cài mô hình người nói {0}.</translation>
    </message>
    <message>
        <source>The speakers are still being told apart.</source>
        <translation>Vẫn đang phân biệt người nói.</translation>
    </message>
    <message>
        <source>The speech model in {0} cannot be loaded.</source>
        <translation>Không nạp được mô hình nhận dạng lời nói trong {0}.</translation>
    </message>
    <message>
        <source>The speech model {0} could not be loaded.</source>
        <translation>Không nạp được mô hình giọng nói {0}.</translation>
    </message>
    <message>
        <source>The speech model {0} is not installed.</source>
        <translation>Chưa cài mô hình nhận dạng lời nói {0}.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed and loads.</source>
        <translation>Mô hình giọng nói {0} ({1}) đã được cài và nạp được.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed but was not tried.</source>
        <translation>Mô hình giọng nói {0} ({1}) đã được cài nhưng chưa chạy thử.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is not installed.</source>
        <translation>Chưa cài mô hình giọng nói {0} ({1}).</translation>
    </message>
    <message>
        <source>The time of the event is in the future.</source>
        <translation>Thời điểm sự việc đang ở tương lai.</translation>
    </message>
    <message>
        <source>The workspace in {0} is gone.</source>
        <translation>Kho dữ liệu trong {0} đã mất.</translation>
    </message>
    <message>
        <source>There are fonts for Korean and Vietnamese.</source>
        <translation>Đã có phông chữ cho tiếng Hàn và tiếng Việt.</translation>
    </message>
    <message>
        <source>There is a workspace in {0} already.</source>
        <translation>Đã có kho dữ liệu trong {0}.</translation>
    </message>
    <message>
        <source>There is an account named {0} already.</source>
        <translation>Đã có tài khoản tên {0}.</translation>
    </message>
    <message>
        <source>There is no display here.</source>
        <translation>Ở đây không có màn hình.</translation>
    </message>
    <message>
        <source>There is no language {0}.</source>
        <translation>Không có ngôn ngữ {0}.</translation>
    </message>
    <message>
        <source>There is no sound: the PortAudio library is not installed.</source>
        <translation>Không có âm thanh: chưa cài thư viện PortAudio.</translation>
    </message>
    <message>
        <source>There is no term.</source>
        <translation>Không có thuật ngữ.</translation>
    </message>
    <message>
        <source>There is no text yet.</source>
        <translation>Chưa có văn bản.</translation>
    </message>
    <message>
        <source>There is no turn before this one.</source>
        <translation>Không có lượt nói nào trước lượt này.</translation>
    </message>
    <message>
        <source>There is no workspace yet.</source>
        <translation>Chưa có kho dữ liệu.</translation>
    </message>
    <message>
        <source>These may be ordinary words.</source>
        <translation>Đây có thể là các từ thông thường.</translation>
    </message>
    <message>
        <source>They may be another workspace&apos;s.</source>
        <translation>Chúng có thể là của kho dữ liệu khác.</translation>
    </message>
    <message>
        <source>This account is disabled.</source>
        <translation>Tài khoản này đã bị vô hiệu hóa.</translation>
    </message>
    <message>
        <source>This computer has {0} GB of memory, with {1} GB free.</source>
        <translation>Máy này có {0} GB bộ nhớ, còn trống {1} GB.</translation>
    </message>
    <message>
        <source>This correction was made in an earlier note.</source>
        <translation>Cách sửa này đã được dùng trong một ghi chép trước.</translation>
    </message>
    <message>
        <source>This desktop uses Fcitx, through which Korean and Vietnamese cannot be typed in Wardnote.</source>
        <translation>Máy này dùng Fcitx nên không gõ được tiếng Hàn và tiếng Việt trong Wardnote.</translation>
    </message>
    <message>
        <source>This dose was not heard clearly.</source>
        <translation>Liều này nghe không rõ.</translation>
    </message>
    <message>
        <source>This drug was not heard clearly.</source>
        <translation>Tên thuốc này nghe không rõ.</translation>
    </message>
    <message>
        <source>This is also an ordinary word.</source>
        <translation>Đây cũng là một từ thông thường.</translation>
    </message>
    <message>
        <source>This is another workspace&apos;s backup, or it has been altered.</source>
        <translation>Đây là bản sao lưu của kho dữ liệu khác, hoặc đã bị sửa đổi.</translation>
    </message>
    <message>
        <source>This may be a drug, but no name fits it well.</source>
        <translation>Đây có thể là một thuốc, nhưng không có tên nào thật khớp.</translation>
    </message>
    <message>
        <source>This negation was not heard clearly.</source>
        <translation>Từ phủ định này nghe không rõ.</translation>
    </message>
    <message>
        <source>This note has been erased.</source>
        <translation>Ghi chép này đã bị xóa.</translation>
    </message>
    <message>
        <source>This note has no audio to transcribe.</source>
        <translation>Ghi chép này không có bản ghi âm để chép lời.</translation>
    </message>
    <message>
        <source>This note is on hold.</source>
        <translation>Ghi chép này đang được đặt cấm xóa.</translation>
    </message>
    <message>
        <source>This note is still coming in.</source>
        <translation>Ghi chép này vẫn đang được tiếp nhận.</translation>
    </message>
    <message>
        <source>This patient is no longer in Wardnote.</source>
        <translation>Người bệnh này không còn trong Wardnote.</translation>
    </message>
    <message>
        <source>This recording was cut off at {0}, by a crash, a power cut or a full disk.</source>
        <translation>Bản ghi âm này bị ngắt ở {0} do lỗi phần mềm, mất điện hoặc ổ đĩa đầy.</translation>
    </message>
    <message>
        <source>This side was not heard clearly.</source>
        <translation>Từ chỉ bên cơ thể (trái/phải) này nghe không rõ.</translation>
    </message>
    <message>
        <source>This sound has more than one meaning.</source>
        <translation>Âm này có nhiều nghĩa.</translation>
    </message>
    <message>
        <source>This sounds like another language ({0}), so the text may be wrong.</source>
        <translation>Đoạn này nghe giống ngôn ngữ khác ({0}) nên văn bản có thể sai.</translation>
    </message>
    <message>
        <source>This speech model does not know the language {0}.</source>
        <translation>Mô hình nhận dạng lời nói này không hỗ trợ ngôn ngữ {0}.</translation>
    </message>
    <message>
        <source>This suggestion has just changed.</source>
        <translation>Gợi ý này vừa thay đổi.</translation>
    </message>
    <message>
        <source>This was left alone, because a recording is under way.</source>
        <translation>Mục này được bỏ qua vì đang ghi âm.</translation>
    </message>
    <message>
        <source>To check typing, run this on the desktop.</source>
        <translation>Để kiểm tra việc gõ, hãy chạy lệnh này trên màn hình nền.</translation>
    </message>
    <message>
        <source>To get one, run “wardnote models get {0}”.</source>
        <translation>Để tải, hãy chạy “wardnote models get {0}”.</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, add that keyboard in the system&apos;s language settings.</source>
        <translation>Để gõ tiếng Hàn hoặc tiếng Việt, hãy thêm bàn phím đó trong cài đặt ngôn ngữ của hệ thống.</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, install ibus-hangul or ibus-unikey and log in again.</source>
        <translation>Để gõ tiếng Hàn hoặc tiếng Việt, hãy cài ibus-hangul hoặc ibus-unikey rồi đăng nhập lại.</translation>
    </message>
    <message>
        <source>Too many wrong passwords.</source>
        <translation>Nhập sai mật khẩu quá nhiều lần.</translation>
    </message>
    <message>
        <source>Try again in {0} s.</source>
        <translation>Hãy thử lại sau {0} giây.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Hãy thử lại khi đã xong.</translation>
    </message>
    <message>
        <source>Try again when they are done.</source>
        <translation>Hãy thử lại khi đã xong.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Hãy thử lại.</translation>
    </message>
    <message>
        <source>Turn the system&apos;s input volume down.</source>
        <translation>Hãy giảm âm lượng đầu vào của hệ thống.</translation>
    </message>
    <message>
        <source>Type the unit.</source>
        <translation>Hãy gõ đơn vị.</translation>
    </message>
    <message>
        <source>Type words as they stand in the note, or select them in the preview.</source>
        <translation>Hãy gõ các từ đúng như trong ghi chép, hoặc chọn trong phần xem trước.</translation>
    </message>
    <message>
        <source>Typing goes through IBus.</source>
        <translation>Việc gõ đi qua IBus.</translation>
    </message>
    <message>
        <source>Typing goes through the desktop&apos;s input method.</source>
        <translation>Việc gõ đi qua bộ gõ của máy.</translation>
    </message>
    <message>
        <source>U is misread as 0 or 4.</source>
        <translation>U dễ bị đọc nhầm thành 0 hoặc 4.</translation>
    </message>
    <message>
        <source>Use a folder on this computer.</source>
        <translation>Hãy dùng thư mục trên máy tính này.</translation>
    </message>
    <message>
        <source>Use one of {0}.</source>
        <translation>Hãy dùng một trong số: {0}.</translation>
    </message>
    <message>
        <source>Use that window.</source>
        <translation>Hãy dùng cửa sổ đó.</translation>
    </message>
    <message>
        <source>Use this workspace&apos;s current password or recovery code.</source>
        <translation>Hãy dùng mật khẩu hoặc mã khôi phục hiện tại của kho dữ liệu này.</translation>
    </message>
    <message>
        <source>Wait for it.</source>
        <translation>Hãy chờ xong.</translation>
    </message>
    <message>
        <source>Wait, or skip that.</source>
        <translation>Hãy chờ, hoặc bỏ qua bước đó.</translation>
    </message>
    <message>
        <source>Wardnote closed while this audio was coming in.</source>
        <translation>Wardnote đã đóng khi đang tiếp nhận bản ghi âm này.</translation>
    </message>
    <message>
        <source>Wardnote is locked.</source>
        <translation>Wardnote đang khóa.</translation>
    </message>
    <message>
        <source>Wardnote is open already on this computer.</source>
        <translation>Wardnote đang mở sẵn trên máy tính này.</translation>
    </message>
    <message>
        <source>Wardnote needs {0}.</source>
        <translation>Wardnote cần {0}.</translation>
    </message>
    <message>
        <source>Wardnote uses the system&apos;s input methods.</source>
        <translation>Wardnote dùng bộ gõ của hệ thống.</translation>
    </message>
    <message>
        <source>Wardnote works without it.</source>
        <translation>Không có nó Wardnote vẫn chạy.</translation>
    </message>
    <message>
        <source>What was heard sounds more like {0}.</source>
        <translation>Từ đã nghe giống {0} hơn.</translation>
    </message>
    <message>
        <source>Write it out.</source>
        <translation>Hãy viết đầy đủ, không viết tắt.</translation>
    </message>
    <message>
        <source>Write mcg.</source>
        <translation>Hãy viết mcg.</translation>
    </message>
    <message>
        <source>Write yes, or nothing.</source>
        <translation>Hãy ghi yes hoặc để trống.</translation>
    </message>
    <message>
        <source>Write “unit”.</source>
        <translation>Hãy viết “đơn vị”.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Bạn đã đăng xuất.</translation>
    </message>
    <message>
        <source>a quotation mark is out of place.</source>
        <translation>có dấu ngoặc kép đặt sai chỗ.</translation>
    </message>
    <message>
        <source>a term or a heard form is longer than {0} characters.</source>
        <translation>có thuật ngữ hoặc dạng nghe được dài hơn {0} ký tự.</translation>
    </message>
    <message>
        <source>ambiguous is {0}.</source>
        <translation>cột ambiguous có giá trị {0}.</translation>
    </message>
    <message>
        <source>letters were lost when the file was saved.</source>
        <translation>một số chữ bị mất khi lưu tệp.</translation>
    </message>
    <message>
        <source>the language {0} is not one of {1}.</source>
        <translation>ngôn ngữ {0} không nằm trong số {1}.</translation>
    </message>
    <message>
        <source>the spreadsheet has made a date, a number or an error of a cell ({0}).</source>
        <translation>bảng tính đã biến một ô thành ngày, số hoặc lỗi ({0}).</translation>
    </message>
    <message>
        <source>{0} exists already.</source>
        <translation>{0} đã tồn tại.</translation>
    </message>
    <message>
        <source>{0} was not upgraded, since it cannot be backed up.</source>
        <translation>{0} chưa được nâng cấp vì không sao lưu được.</translation>
    </message>
    <message>
        <source>{0} was written by a newer version of Wardnote, and was left as it is.</source>
        <translation>{0} được ghi bởi phiên bản Wardnote mới hơn nên được giữ nguyên.</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>cơ sở dữ liệu đang bị khóa</translation>
    </message>
    <message>
        <source>Drop the trailing zero.</source>
        <translation>Hãy bỏ số 0 ở cuối phần thập phân.</translation>
    </message>
    <message>
        <source>Rename the one that holds them to “term”.</source>
        <translation>Hãy đổi tên cột chứa thuật ngữ thành “term”.</translation>
    </message>
    <message>
        <source>With no network, install it from the offline bundle.</source>
        <translation>Nếu không có mạng, hãy cài từ gói ngoại tuyến.</translation>
    </message>
    <message>
        <source>Write the drug&apos;s full name.</source>
        <translation>Hãy viết tên thuốc đầy đủ.</translation>
    </message>
    <message>
        <source>Write “term” in the cell above the list.</source>
        <translation>Hãy ghi “term” vào ô phía trên danh sách.</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>cơ sở dữ liệu hoặc ổ đĩa đã đầy</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>lỗi đọc/ghi ổ đĩa</translation>
    </message>
    <message>
        <source>the terms could be under {0}.</source>
        <translation>thuật ngữ có thể nằm ở cột {0}.</translation>
    </message>
    <message>
        <source>there is no term.</source>
        <translation>không có thuật ngữ.</translation>
    </message>
    <message>
        <source>{0} and {1} may be different terms.</source>
        <translation>{0} và {1} có thể là hai thuật ngữ khác nhau.</translation>
    </message>
    <message>
        <source>{0} answers at {1}.</source>
        <translation>{0} phản hồi tại {1}.</translation>
    </message>
    <message>
        <source>{0} cannot be opened:</source>
        <translation>Không mở được {0}:</translation>
    </message>
    <message>
        <source>{0} cannot be read as a Wardnote dictionary:</source>
        <translation>Không đọc được {0} dưới dạng từ điển Wardnote:</translation>
    </message>
    <message>
        <source>{0} cannot be read.</source>
        <translation>Không đọc được {0}.</translation>
    </message>
    <message>
        <source>{0} cannot be read:</source>
        <translation>Không đọc được {0}:</translation>
    </message>
    <message>
        <source>{0} cannot be written:</source>
        <translation>Không ghi được {0}:</translation>
    </message>
    <message>
        <source>{0} could replace the workspace&apos;s own files.</source>
        <translation>{0} có thể ghi đè lên các tệp của kho dữ liệu.</translation>
    </message>
    <message>
        <source>{0} did not answer as Ollama should ({1}).</source>
        <translation>{0} không phản hồi đúng như Ollama ({1}).</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} không tồn tại.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s could be read.</source>
        <translation>{0} kết thúc sớm hoặc bị hỏng: đọc được {1} giây.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s of {2} s could be read.</source>
        <translation>{0} kết thúc sớm hoặc bị hỏng: đọc được {1} giây trong tổng số {2} giây.</translation>
    </message>
    <message>
        <source>{0} has changed since.</source>
        <translation>{0} đã thay đổi kể từ đó.</translation>
    </message>
    <message>
        <source>{0} has more than {1} patients.</source>
        <translation>{0} có hơn {1} người bệnh.</translation>
    </message>
    <message>
        <source>{0} has more than {1} rows.</source>
        <translation>{0} có hơn {1} dòng.</translation>
    </message>
    <message>
        <source>{0} has no audio track.</source>
        <translation>{0} không có rãnh âm thanh.</translation>
    </message>
    <message>
        <source>{0} has no header row with a column named {1}.</source>
        <translation>{0} không có dòng tiêu đề chứa cột tên là {1}.</translation>
    </message>
    <message>
        <source>{0} has no terms under its header.</source>
        <translation>{0} không có thuật ngữ nào dưới dòng tiêu đề.</translation>
    </message>
    <message>
        <source>{0} has no terms.</source>
        <translation>{0} không có thuật ngữ nào.</translation>
    </message>
    <message>
        <source>{0} has two columns named {1}.</source>
        <translation>{0} có hai cột cùng tên {1}.</translation>
    </message>
    <message>
        <source>{0} holds no audio that can be read.</source>
        <translation>{0} không có âm thanh nào đọc được.</translation>
    </message>
    <message>
        <source>{0} is a folder.</source>
        <translation>{0} là một thư mục.</translation>
    </message>
    <message>
        <source>{0} is a valid term as it stands.</source>
        <translation>{0} vốn đã là thuật ngữ hợp lệ.</translation>
    </message>
    <message>
        <source>{0} is damaged, cut short, or not a Wardnote backup.</source>
        <translation>{0} bị hỏng, không đầy đủ hoặc không phải bản sao lưu Wardnote.</translation>
    </message>
    <message>
        <source>{0} is damaged: a row of {1} refers to a missing row of {2}.</source>
        <translation>{0} bị hỏng: một dòng của {1} tham chiếu đến dòng không còn trong {2}.</translation>
    </message>
    <message>
        <source>{0} is damaged: {1}.</source>
        <translation>{0} bị hỏng: {1}.</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} không có nội dung.</translation>
    </message>
    <message>
        <source>{0} is in a format that cannot be read.</source>
        <translation>{0} có định dạng không đọc được.</translation>
    </message>
    <message>
        <source>{0} is larger than {1} MB.</source>
        <translation>{0} lớn hơn {1} MB.</translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} hours.</source>
        <translation>{0} dài hơn giới hạn {1} giờ.</translation>
    </message>
    <message>
        <source>{0} is missing or empty.</source>
        <translation>{0} bị mất hoặc trống.</translation>
    </message>
    <message>
        <source>{0} is not a file.</source>
        <translation>{0} không phải là tệp.</translation>
    </message>
    <message>
        <source>{0} is not a text file.</source>
        <translation>{0} không phải tệp văn bản.</translation>
    </message>
    <message>
        <source>{0} is not an Excel workbook, or is damaged, or has a password.</source>
        <translation>{0} không phải tệp Excel, hoặc bị hỏng, hoặc có mật khẩu.</translation>
    </message>
    <message>
        <source>{0} is not an audio file, or is too damaged to open.</source>
        <translation>{0} không phải tệp âm thanh, hoặc hỏng nặng nên không mở được.</translation>
    </message>
    <message>
        <source>{0} is not this workstation, and no administrator has allowed it.</source>
        <translation>{0} không phải máy trạm này và chưa được quản trị viên cho phép.</translation>
    </message>
    <message>
        <source>{0} is on a network drive, where notes can be corrupted.</source>
        <translation>{0} nằm trên ổ đĩa mạng, nơi ghi chép có thể bị hỏng.</translation>
    </message>
    <message>
        <source>{0} is read-only.</source>
        <translation>{0} chỉ cho phép đọc.</translation>
    </message>
    <message>
        <source>{0} lists no patient.</source>
        <translation>{0} không có người bệnh nào.</translation>
    </message>
    <message>
        <source>{0} must end in .csv, .tsv, .xlsx or .db.</source>
        <translation>{0} phải có đuôi .csv, .tsv, .xlsx hoặc .db.</translation>
    </message>
    <message>
        <source>{0} needs a header row with the patient&apos;s ID and name, such as “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên” or “IPP, Nom”.</source>
        <translation>{0} cần dòng tiêu đề có mã và họ tên người bệnh, ví dụ “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên” hoặc “IPP, Nom”.</translation>
    </message>
    <message>
        <source>{0} reads only {1} tokens.</source>
        <translation>{0} chỉ đọc được {1} token.</translation>
    </message>
    <message>
        <source>{0} redirects elsewhere, which Wardnote never follows.</source>
        <translation>{0} chuyển hướng sang nơi khác, mà Wardnote không bao giờ đi theo chuyển hướng.</translation>
    </message>
    <message>
        <source>{0} runs in the cloud, so Wardnote will not use it.</source>
        <translation>{0} chạy trên đám mây nên Wardnote sẽ không dùng.</translation>
    </message>
    <message>
        <source>{0} seems to be in an old Vietnamese encoding.</source>
        <translation>{0} có vẻ dùng bảng mã tiếng Việt cũ.</translation>
    </message>
    <message>
        <source>{0} stands for {1}.</source>
        <translation>{0} là viết tắt của {1}.</translation>
    </message>
    <message>
        <source>{0} tells speakers apart.</source>
        <translation>{0} dùng để phân biệt người nói.</translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1} MB.</source>
        <translation>{0} khi giải nén lớn hơn {1} MB.</translation>
    </message>
    <message>
        <source>{0} → {1} is not allowed.</source>
        <translation>Không cho phép {0} → {1}.</translation>
    </message>
    <message>
        <source>{0}, row {1}:</source>
        <translation>{0}, dòng {1}:</translation>
    </message>
    <message>
        <source>{0}, row {1}: the workbook is damaged.</source>
        <translation>{0}, dòng {1}: tệp bảng tính bị hỏng.</translation>
    </message>
    <message>
        <source>{0}, row {1}: there are more cells than columns.</source>
        <translation>{0}, dòng {1}: số ô nhiều hơn số cột.</translation>
    </message>
    <message>
        <source>µg is misread as mg.</source>
        <translation>µg dễ bị đọc nhầm thành mg.</translation>
    </message>
</context>
<context>
    <name>CorpusSection</name>
    <message>
        <source>Speech corpus</source>
        <translation>Kho ngữ liệu nói</translation>
    </message>
    <message>
        <source>A corpus holds the signed notes&apos; sentences, each with its audio. Use it to measure the speech model on this ward&apos;s voices, and to adapt it to them.</source>
        <translation>Kho ngữ liệu gồm các câu của những ghi chép đã ký, mỗi câu kèm bản ghi âm. Dùng nó để đánh giá và tinh chỉnh mô hình giọng nói theo giọng của khoa này.</translation>
    </message>
    <message>
        <source>The corpus holds patient data, in voices and text, and is not encrypted. Erasing a note in Wardnote does not erase it there. Keep it on an encrypted disk, and delete it when you are done.</source>
        <translation>Kho ngữ liệu chứa dữ liệu người bệnh, ở dạng giọng nói và văn bản, và không được mã hóa. Xóa một ghi chép trong Wardnote không xóa nó ở đó. Hãy giữ trên ổ đĩa được mã hóa và xóa khi dùng xong.</translation>
    </message>
    <message>
        <source>Export a corpus…</source>
        <translation>Xuất kho ngữ liệu…</translation>
    </message>
    <message>
        <source>Choose where the corpus goes</source>
        <translation>Chọn nơi lưu kho ngữ liệu</translation>
    </message>
    <message>
        <source>Export patient data to {0}?</source>
        <translation>Xuất dữ liệu người bệnh ra {0}?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Exporting. You can go on working.</source>
        <translation>Đang xuất. Bạn có thể tiếp tục làm việc.</translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation>Đã xuất ra {0}</translation>
    </message>
    <message>
        <source>Notes: {0}. Sentences: {1}. Minutes of speech: {2}.</source>
        <translation>Ghi chép: {0}. Câu: {1}. Số phút lời nói: {2}.</translation>
    </message>
    <message>
        <source>No signed note has speech that can be exported.</source>
        <translation>Không ghi chép đã ký nào có lời nói xuất được.</translation>
    </message>
    <message>
        <source>No audio: {0}</source>
        <translation>Không có bản ghi âm: {0}</translation>
    </message>
    <message>
        <source>An addendum may correct it: {0}</source>
        <translation>Có thể đã được phần bổ sung đính chính: {0}</translation>
    </message>
    <message>
        <source>Content was added, removed or changed in review: {0}</source>
        <translation>Nội dung được thêm, bớt hoặc đổi khi rà soát: {0}</translation>
    </message>
    <message>
        <source>Holds a name or an ID: {0}</source>
        <translation>Có tên hoặc mã định danh: {0}</translation>
    </message>
    <message>
        <source>Some speech has no text: {0}</source>
        <translation>Có lời nói chưa được chép: {0}</translation>
    </message>
    <message>
        <source>In another language: {0}</source>
        <translation>Bằng ngôn ngữ khác: {0}</translation>
    </message>
    <message>
        <source>No words: {0}</source>
        <translation>Không có từ nào: {0}</translation>
    </message>
    <message>
        <source>More than one speaker: {0}</source>
        <translation>Nhiều hơn một người nói: {0}</translation>
    </message>
    <message>
        <source>Notes left out</source>
        <translation>Ghi chép bị bỏ qua</translation>
    </message>
    <message>
        <source>Sentences left out</source>
        <translation>Câu bị bỏ qua</translation>
    </message>
</context>
<context>
    <name>DateChooser</name>
    <message>
        <source>Which days?</source>
        <translation>Những ngày nào?</translation>
    </message>
    <message>
        <source>By the time of the event, which may be before the dictation.</source>
        <translation>Tính theo thời điểm sự việc, có thể trước lúc đọc ghi âm.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Từ ngày</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Đến ngày</translation>
    </message>
</context>
<context>
    <name>DeidentifyForm</name>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Type, or select in the preview</source>
        <translation>Gõ, hoặc chọn trong phần xem trước</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Read it through: places, dates and some names are not found. The note is not changed.</source>
        <translation>Hãy đọc kỹ toàn bộ: địa danh, ngày tháng và một số tên không được phát hiện. Ghi chép gốc không thay đổi.</translation>
    </message>
    <message>
        <source>{0} It is still a draft.</source>
        <translation>{0} Đây vẫn là bản nháp.</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>Bản sao ẩn danh</translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation>Che thêm</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Masked while ticked</source>
        <translation>Mục được chọn sẽ bị che</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>The language model is looking for more names…</source>
        <translation>Mô hình ngôn ngữ đang tìm thêm tên…</translation>
    </message>
    <message>
        <source>Saved as {0}. The file is not encrypted.</source>
        <translation>Đã lưu thành {0}. Tệp không được mã hóa.</translation>
    </message>
    <message>
        <source>The language model was skipped.</source>
        <translation>Đã bỏ qua mô hình ngôn ngữ.</translation>
    </message>
    <message>
        <source>Only the rules looked for names. {0}</source>
        <translation>Tên chỉ được tìm bằng quy tắc. {0}</translation>
    </message>
    <message>
        <source>name</source>
        <translation>tên</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>mã số</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>điện thoại</translation>
    </message>
    <message>
        <source>email</source>
        <translation>email</translation>
    </message>
    <message>
        <source>date of birth</source>
        <translation>ngày sinh</translation>
    </message>
    <message>
        <source>Nothing was found to mask.</source>
        <translation>Không tìm thấy gì cần che.</translation>
    </message>
    <message>
        <source>The de-identified text is copied.</source>
        <translation>Đã sao chép văn bản ẩn danh.</translation>
    </message>
    <message>
        <source>Save the de-identified copy</source>
        <translation>Lưu bản sao ẩn danh</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Văn bản (*.txt)</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Sentences</source>
        <translation>Các câu</translation>
    </message>
    <message>
        <source>Checking it against the stored notes…</source>
        <translation>Đang đối chiếu với các ghi chép đã lưu…</translation>
    </message>
    <message>
        <source>Select a row to see its sentences</source>
        <translation>Chọn một dòng để xem các câu</translation>
    </message>
    <message>
        <source>✓ Signed with this term</source>
        <translation>✓ Đã ký với thuật ngữ này</translation>
    </message>
    <message>
        <source>⚠ The reviewer did not use this term</source>
        <translation>⚠ Người rà soát không dùng thuật ngữ này</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Bản nháp</translation>
    </message>
    <message>
        <source>Would change {0}</source>
        <translation>Sẽ đổi {0}</translation>
    </message>
    <message>
        <source>This sentence has no recording.</source>
        <translation>Câu này không có bản ghi âm.</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Choose the patient and press {0} or Enter. Speak once the bar at the top turns red.</source>
        <translation>Chọn người bệnh rồi nhấn {0} hoặc Enter. Bắt đầu nói khi thanh phía trên chuyển màu đỏ.</translation>
    </message>
    <message>
        <source>Who is this note about?</source>
        <translation>Ghi chép này về người bệnh nào?</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Ghi âm</translation>
    </message>
    <message>
        <source>Not recording.</source>
        <translation>Không ghi âm được.</translation>
    </message>
    <message>
        <source>The note of {0} was cut short.</source>
        <translation>Ghi chép của {0} bị ngắt giữa chừng.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Dừng ghi âm</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
</context>
<context>
    <name>DictionaryScreen</name>
    <message>
        <source>Parts of the dictionary</source>
        <translation>Các phần của từ điển</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Hàng chờ</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Tra cứu</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Đang xử lý</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Từ điển</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ngừng dùng</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Loại bỏ</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Cut</source>
        <translation>Cắt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Working</source>
        <translation>Đang xử lý</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Add an entry</source>
        <translation>Thêm mục từ</translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation>Sửa mục từ</translation>
    </message>
    <message>
        <source>Merge into one term</source>
        <translation>Gộp thành một thuật ngữ</translation>
    </message>
    <message>
        <source>Empty: found by sound alone</source>
        <translation>Để trống: chỉ tìm theo âm đọc</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Mọi ngôn ngữ</translation>
    </message>
    <message>
        <source>Ambiguous: it can mean something else, so always check it</source>
        <translation>Đa nghĩa: có thể mang nghĩa khác nên luôn cần kiểm tra</translation>
    </message>
    <message>
        <source>Use this spelling for every heard form of the term</source>
        <translation>Dùng cách viết này cho mọi dạng nghe được của thuật ngữ</translation>
    </message>
    <message>
        <source>Save and approve</source>
        <translation>Lưu và duyệt</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Viết là</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Nghe là</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Ảnh hưởng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Đang kiểm tra…</translation>
    </message>
    <message>
        <source>Type the term first.</source>
        <translation>Hãy gõ thuật ngữ trước.</translation>
    </message>
    <message>
        <source>Saves {0}.</source>
        <translation>Sẽ lưu {0}.</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Đã lưu {0}.</translation>
    </message>
</context>
<context>
    <name>EraseForm</name>
    <message>
        <source>This draft is a mistake</source>
        <translation>Bản nháp này được tạo nhầm</translation>
    </message>
    <message>
        <source>Consent to the recording was withdrawn</source>
        <translation>Sự đồng ý ghi âm đã bị rút lại</translation>
    </message>
    <message>
        <source>Its text, its audio and what was learned from it go for good. This cannot be undone.</source>
        <translation>Văn bản, bản ghi âm và những gì đã học từ ghi chép này sẽ bị xóa vĩnh viễn. Không thể hoàn tác.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote</source>
        <translation>Bản sao bên ngoài Wardnote</translation>
    </message>
    <message>
        <source>Erase this note?</source>
        <translation>Xóa ghi chép này?</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Xóa vĩnh viễn</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Đang xóa…</translation>
    </message>
    <message>
        <source>The note is erased</source>
        <translation>Đã xóa ghi chép</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Erasing cannot reach these copies. Remove them where they are:</source>
        <translation>Thao tác xóa không xóa được các bản sao này. Hãy xóa chúng tại nơi đang lưu:</translation>
    </message>
    <message>
        <source>No copy, export or backup of it was made.</source>
        <translation>Ghi chép này chưa từng được sao chép, xuất hay sao lưu.</translation>
    </message>
    <message>
        <source>Copied the note</source>
        <translation>Đã sao chép ghi chép</translation>
    </message>
    <message>
        <source>Copied turns</source>
        <translation>Đã sao chép lượt nói</translation>
    </message>
    <message>
        <source>Copied, de-identified</source>
        <translation>Đã sao chép bản ẩn danh</translation>
    </message>
    <message>
        <source>Selected words, which another program could paste</source>
        <translation>Đã chọn một số từ, chương trình khác có thể dán được</translation>
    </message>
    <message>
        <source>Copied words</source>
        <translation>Đã sao chép một số từ</translation>
    </message>
    <message>
        <source>Backed up the workspace</source>
        <translation>Đã sao lưu kho dữ liệu</translation>
    </message>
    <message>
        <source>Exported, de-identified</source>
        <translation>Đã xuất bản sao ẩn danh</translation>
    </message>
    <message>
        <source>Exported as {0}</source>
        <translation>Đã xuất dạng {0}</translation>
    </message>
</context>
<context>
    <name>EventTimeForm</name>
    <message>
        <source>The time of dictation stays {0}.</source>
        <translation>Thời điểm đọc ghi âm vẫn là {0}.</translation>
    </message>
    <message>
        <source>When did this happen?</source>
        <translation>Việc này diễn ra lúc nào?</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Thời điểm sự việc</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Đặt thời điểm</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import terms</source>
        <translation>Nhập thuật ngữ</translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.tsv *.txt *.xlsx *.db)</source>
        <translation>Từ điển (*.csv *.tsv *.txt *.xlsx *.db)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Export the ward&apos;s terms</source>
        <translation>Xuất thuật ngữ của khoa</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>TSV (*.tsv)</source>
        <translation>TSV (*.tsv)</translation>
    </message>
    <message>
        <source>Wardnote dictionary (*.db)</source>
        <translation>Từ điển Wardnote (*.db)</translation>
    </message>
    <message>
        <source>Entries exported to {0}: {1}.</source>
        <translation>Số mục từ đã xuất ra {0}: {1}.</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>PDF, to print or file</source>
        <translation>PDF, để in hoặc lưu hồ sơ</translation>
    </message>
    <message>
        <source>FHIR R4 DocumentReference, for the EMR</source>
        <translation>FHIR R4 DocumentReference, cho bệnh án điện tử</translation>
    </message>
    <message>
        <source>JSON, for another program</source>
        <translation>JSON, cho chương trình khác</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Phụ đề SRT</translation>
    </message>
    <message>
        <source>VTT subtitles</source>
        <translation>Phụ đề VTT</translation>
    </message>
    <message>
        <source>It is not signed, so it is marked as a draft. Undecided words stay as heard.</source>
        <translation>Ghi chép chưa ký nên được đánh dấu là bản nháp. Các từ chưa quyết định được giữ như đã nghe.</translation>
    </message>
    <message>
        <source>The file names the patient and is not encrypted.</source>
        <translation>Tệp có tên người bệnh và không được mã hóa.</translation>
    </message>
    <message>
        <source>Export this note</source>
        <translation>Xuất ghi chép này</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Đang lưu…</translation>
    </message>
    <message>
        <source>Saved as {0}.</source>
        <translation>Đã lưu thành {0}.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({0}). Your earlier work is saved. Check the last step.</source>
        <translation>Đã xảy ra lỗi ({0}). Phần việc trước đó đã được lưu. Hãy kiểm tra bước cuối cùng.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Filter notes</source>
        <translation>Lọc ghi chép</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Của tôi</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>Chưa ký</translation>
    </message>
    <message>
        <source>Not yet copied</source>
        <translation>Chưa sao chép</translation>
    </message>
    <message>
        <source>One patient…</source>
        <translation>Một người bệnh…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>Từ hôm qua</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Ngày khác…</translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>At least {0} characters</source>
        <translation>Ít nhất {0} ký tự</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Tạo tài khoản</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Chào mừng</translation>
    </message>
    <message>
        <source>Create the first account. Notes and recordings stay on this computer, encrypted.</source>
        <translation>Hãy tạo tài khoản đầu tiên. Ghi chép và bản ghi âm được mã hóa và lưu trên máy tính này.</translation>
    </message>
    <message>
        <source>Your name, as it should appear on notes</source>
        <translation>Họ tên của bạn, hiển thị trên ghi chép</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Nhập lại mật khẩu</translation>
    </message>
    <message>
        <source>The language you usually dictate in</source>
        <translation>Ngôn ngữ bạn thường dùng khi đọc ghi âm</translation>
    </message>
    <message>
        <source>I have written this code down</source>
        <translation>Tôi đã ghi lại mã này</translation>
    </message>
    <message>
        <source>Write the code down and tick the box first.</source>
        <translation>Hãy ghi lại mã và đánh dấu vào ô trước.</translation>
    </message>
    <message>
        <source>Start using Wardnote</source>
        <translation>Bắt đầu dùng Wardnote</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Mã khôi phục của bạn</translation>
    </message>
    <message>
        <source>If the password is forgotten, only this code can unlock the notes. It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>Nếu quên mật khẩu, chỉ mã này mới mở khóa được các ghi chép. Mã chỉ hiện một lần này. Hãy ghi lại và cất xa máy tính này.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Hai mật khẩu không khớp.</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>On hold</source>
        <translation>Cấm xóa</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Đã ký</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Bản nháp</translation>
    </message>
    <message>
        <source>Time of the event: {0}</source>
        <translation>Thời điểm sự việc: {0}</translation>
    </message>
    <message>
        <source>Dictated: {0}, {1}</source>
        <translation>Đọc ghi âm: {0}, {1}</translation>
    </message>
    <message>
        <source>Signed: {0}, {1}</source>
        <translation>Đã ký: {0}, {1}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Transcription failed. {0}</source>
        <translation>Chép lời thất bại. {0}</translation>
    </message>
    <message>
        <source>Transcription is stopped at {0} of {1}. Resume it before signing.</source>
        <translation>Chép lời đang dừng ở {0} / {1}. Hãy tiếp tục chép lời trước khi ký.</translation>
    </message>
    <message>
        <source>Transcribing: {0} of {1} done.</source>
        <translation>Đang chép lời: xong {0} / {1}.</translation>
    </message>
    <message>
        <source>Looking for medical terms…</source>
        <translation>Đang tìm thuật ngữ y khoa…</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Check this computer</source>
        <translation>Kiểm tra máy tính này</translation>
    </message>
    <message>
        <source>About Wardnote</source>
        <translation>Giới thiệu Wardnote</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Changes</source>
        <translation>Các thay đổi</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Người sửa</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Mục từ</translation>
    </message>
    <message>
        <source>What the change did</source>
        <translation>Nội dung thay đổi</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Sau</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Đang tải…</translation>
    </message>
    <message>
        <source>The dictionary has not been changed yet.</source>
        <translation>Từ điển chưa có thay đổi nào.</translation>
    </message>
    <message>
        <source>What the change did: the first {0} of {1}</source>
        <translation>Nội dung thay đổi: {0} mục đầu trong số {1}</translation>
    </message>
    <message>
        <source>Roll back the change to {0}?</source>
        <translation>Hoàn nguyên thay đổi đối với {0}?</translation>
    </message>
    <message>
        <source>What came from the queue returns to it. Signed notes stay as they are.</source>
        <translation>Các mục lấy từ hàng chờ sẽ trở lại hàng chờ. Ghi chép đã ký vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Hoàn nguyên</translation>
    </message>
    <message>
        <source>Rolled back {0}.</source>
        <translation>Đã hoàn nguyên {0}.</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} và {1} mục khác</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Đã duyệt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Đã thêm</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Đã sửa</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Đã ngừng dùng</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Đã nhập</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Đã hoàn nguyên</translation>
    </message>
    <message>
        <source>{0}, since rolled back</source>
        <translation>{0}, sau đó đã hoàn nguyên</translation>
    </message>
    <message>
        <source>Not among the ward&apos;s entries</source>
        <translation>Không có trong các mục từ của khoa</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Bản chép lời</translation>
    </message>
    <message>
        <source>Earlier transcription, since replaced</source>
        <translation>Bản chép lời trước, đã được thay thế</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Speech model: {0}</source>
        <translation>Mô hình nhận dạng lời nói: {0}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Wardnote and its dictionaries: {0}</source>
        <translation>Wardnote và từ điển đi kèm: {0}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>không rõ</translation>
    </message>
    <message>
        <source>Ward dictionary: change {0}</source>
        <translation>Từ điển của khoa: thay đổi số {0}</translation>
    </message>
    <message>
        <source>As heard</source>
        <translation>Như đã nghe</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Không có gì</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Các quyết định</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>Typed: {0}</source>
        <translation>Đã gõ: {0}</translation>
    </message>
    <message>
        <source>Typed, with no word changed</source>
        <translation>Đã gõ, không đổi từ nào</translation>
    </message>
    <message>
        <source>Added “{1}”</source>
        <translation>Đã thêm “{1}”</translation>
    </message>
    <message>
        <source>Deleted “{0}”</source>
        <translation>Đã xóa “{0}”</translation>
    </message>
    <message>
        <source>Confirmed that everyone agreed to be recorded</source>
        <translation>Đã xác nhận mọi người đồng ý ghi âm</translation>
    </message>
    <message>
        <source>Accepted: {0}</source>
        <translation>Đã chấp nhận: {0}</translation>
    </message>
    <message>
        <source>Left “{0}” as heard, not “{1}”</source>
        <translation>Đã giữ “{0}” như đã nghe, không đổi thành “{1}”</translation>
    </message>
    <message>
        <source>Checked a doubtful place: {0}</source>
        <translation>Đã kiểm tra chỗ nghi ngờ: {0}</translation>
    </message>
    <message>
        <source>Changed the speaker: {0}</source>
        <translation>Đã đổi người nói: {0}</translation>
    </message>
    <message>
        <source>Confirmed roles: {0}</source>
        <translation>Đã xác nhận vai trò: {0}</translation>
    </message>
    <message>
        <source>Undid a step: {0}</source>
        <translation>Đã hoàn tác một bước: {0}</translation>
    </message>
    <message>
        <source>Undid a step</source>
        <translation>Đã hoàn tác một bước</translation>
    </message>
    <message>
        <source>Redid a step: {0}</source>
        <translation>Đã làm lại một bước: {0}</translation>
    </message>
    <message>
        <source>Redid a step</source>
        <translation>Đã làm lại một bước</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Đã ký</translation>
    </message>
</context>
<context>
    <name>ImportForm</name>
    <message>
        <source>Import terms</source>
        <translation>Nhập thuật ngữ</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Nghe là</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Viết là</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>In a conflict, keep ours</source>
        <translation>Khi xung đột, giữ mục hiện có</translation>
    </message>
    <message>
        <source>Replace ours with the file&apos;s</source>
        <translation>Thay mục hiện có bằng mục trong tệp</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>It is saved as one change, or not at all. History can roll it back.</source>
        <translation>Toàn bộ được lưu thành một thay đổi, hoặc không lưu gì. Có thể hoàn nguyên trong Lịch sử.</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>Nhập {0}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Reading and checking the file…</source>
        <translation>Đang đọc và kiểm tra tệp…</translation>
    </message>
    <message>
        <source>{0} to add · {1} in conflict · {2} refused · {3} already here</source>
        <translation>{0} sẽ thêm · {1} xung đột · {2} bị chặn · {3} đã có</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Xung đột</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Bị chặn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Ours: {0}</source>
        <translation>Hiện có: {0}</translation>
    </message>
    <message>
        <source>The file has nothing new.</source>
        <translation>Tệp không có gì mới.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Đang nhập…</translation>
    </message>
    <message>
        <source>Entries imported: {0}.</source>
        <translation>Số mục từ đã nhập: {0}.</translation>
    </message>
    <message>
        <source>Nothing was imported. {0}</source>
        <translation>Chưa nhập gì. {0}</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Import audio</source>
        <translation>Nhập bản ghi âm</translation>
    </message>
    <message>
        <source>Audio ({0})</source>
        <translation>Âm thanh ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>File {0} of {1}: {2}</source>
        <translation>Tệp {0}/{1}: {2}</translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation>Bản ghi âm này của người bệnh nào?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Not imported: {0}</source>
        <translation>Chưa nhập: {0}</translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Wardnote is open already, and is busy. Look for its window.</source>
        <translation>Wardnote đã mở và đang bận. Hãy tìm cửa sổ của chương trình.</translation>
    </message>
    <message>
        <source>Wardnote is open under the system account {0}. Switch to it, or have Wardnote closed there.</source>
        <translation>Wardnote đang mở trong tài khoản hệ thống {0}. Hãy chuyển sang tài khoản đó, hoặc nhờ đóng Wardnote ở đó.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Click a key, then press the new key, the foot pedal or the microphone&apos;s button.</source>
        <translation>Bấm vào một phím tắt, rồi nhấn phím mới, bàn đạp chân hoặc nút trên micrô.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Khôi phục phím mặc định</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Every key works while a Korean or Vietnamese input method is on.</source>
        <translation>Mọi phím tắt vẫn dùng được khi bật bộ gõ tiếng Hàn hoặc tiếng Việt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>Spoken language</source>
        <translation>Ngôn ngữ nói</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Microphone level</source>
        <translation>Mức âm micrô</translation>
    </message>
    <message>
        <source>The microphone hears nothing. Check that it is not muted, and speak closer.</source>
        <translation>Micrô không thu được tiếng. Hãy kiểm tra micrô có bị tắt tiếng không và nói gần hơn.</translation>
    </message>
    <message>
        <source>Too loud: the sound is distorted. Hold the microphone further away.</source>
        <translation>Quá to: âm thanh bị méo. Hãy để micrô xa hơn.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This list cannot be imported</source>
        <translation>Không thể nhập danh sách này</translation>
    </message>
    <message>
        <source>Nothing has changed. Correct these rows in the file, and import it again.</source>
        <translation>Chưa có gì thay đổi. Hãy sửa các dòng này trong tệp rồi nhập lại.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Import this list?</source>
        <translation>Nhập danh sách này?</translation>
    </message>
    <message>
        <source>Patients on it: {0}. Leaving the list: {1}. Their notes stay.</source>
        <translation>Số người bệnh: {0}. Rời danh sách: {1}. Ghi chép của họ vẫn được giữ.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>Another bed</source>
        <translation>Đổi giường</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Người bệnh</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ tên</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Mã</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Giường</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>Leaves the list</source>
        <translation>Rời danh sách</translation>
    </message>
</context>
<context>
    <name>LlmLine</name>
    <message>
        <source>The language model is still reading. You need not wait for it.</source>
        <translation>Mô hình ngôn ngữ vẫn đang đọc. Bạn không cần chờ.</translation>
    </message>
    <message>
        <source>Model&apos;s edits refused: {0}</source>
        <translation>Chỉnh sửa của mô hình bị chặn: {0}</translation>
    </message>
</context>
<context>
    <name>LlmSection</name>
    <message>
        <source>Language model</source>
        <translation>Mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Optional. A model run by Ollama reads each new note and suggests terms and roles. Every suggestion is one to check, and signing never waits for it.</source>
        <translation>Không bắt buộc. Mô hình chạy bằng Ollama đọc từng ghi chép mới rồi gợi ý thuật ngữ và vai trò. Mọi gợi ý đều cần kiểm tra, và việc ký không bao giờ phải chờ mô hình.</translation>
    </message>
    <message>
        <source>None: notes stay on this computer</source>
        <translation>Không có: ghi chép chỉ ở trên máy này</translation>
    </message>
    <message>
        <source>Test and list models</source>
        <translation>Thử và liệt kê mô hình</translation>
    </message>
    <message>
        <source>Roles, words, roles (usual)</source>
        <translation>Vai trò, từ ngữ, vai trò (thông thường)</translation>
    </message>
    <message>
        <source>Words, roles, words</source>
        <translation>Từ ngữ, vai trò, từ ngữ</translation>
    </message>
    <message>
        <source>Roles, words</source>
        <translation>Vai trò, từ ngữ</translation>
    </message>
    <message>
        <source>Words, roles</source>
        <translation>Từ ngữ, vai trò</translation>
    </message>
    <message>
        <source>Words only (quickest)</source>
        <translation>Chỉ từ ngữ (nhanh nhất)</translation>
    </message>
    <message>
        <source>Roles, words, roles, words, roles (slowest)</source>
        <translation>Vai trò, từ ngữ, vai trò, từ ngữ, vai trò (chậm nhất)</translation>
    </message>
    <message>
        <source>{0} is recommended, but it is unmeasured: nobody has tested it on clinical notes.</source>
        <translation>{0} được khuyên dùng nhưng chưa được đánh giá: chưa ai thử mô hình này trên ghi chép lâm sàng.</translation>
    </message>
    <message>
        <source>For an administrator: the one server in the hospital that may be sent notes.</source>
        <translation>Dành cho quản trị viên: máy chủ duy nhất trong bệnh viện được phép nhận ghi chép.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Order of passes in a conversation (a dictation gets words only)</source>
        <translation>Thứ tự các bước xử lý hội thoại (bản đọc ghi âm chỉ xử lý từ ngữ)</translation>
    </message>
    <message>
        <source>Ollama&apos;s address</source>
        <translation>Địa chỉ Ollama</translation>
    </message>
    <message>
        <source>On-premises server</source>
        <translation>Máy chủ nội bộ</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>{0} (recommended)</source>
        <translation>{0} (khuyên dùng)</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Chưa lưu. {0}</translation>
    </message>
    <message>
        <source>Send the text of notes to {0}?</source>
        <translation>Gửi nội dung ghi chép đến {0}?</translation>
    </message>
    <message>
        <source>Only an administrator should allow this, for a server that the hospital runs. Unless the address starts with https://, the text crosses the network unencrypted.</source>
        <translation>Chỉ quản trị viên mới nên cho phép việc này, với máy chủ do bệnh viện vận hành. Nếu địa chỉ không bắt đầu bằng https://, nội dung sẽ truyền qua mạng mà không được mã hóa.</translation>
    </message>
    <message>
        <source>Allow this server</source>
        <translation>Cho phép máy chủ này</translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation>Đang hỏi {0}…</translation>
    </message>
</context>
<context>
    <name>LockScreen</name>
    <message>
        <source>Stop recording</source>
        <translation>Dừng ghi âm</translation>
    </message>
    <message>
        <source>It stops after {0} minutes locked, or when someone else signs in.</source>
        <translation>Ghi âm sẽ dừng sau {0} phút khóa màn hình, hoặc khi người khác đăng nhập.</translation>
    </message>
    <message>
        <source>The recording has stopped. Sign in to check the note.</source>
        <translation>Ghi âm đã dừng. Hãy đăng nhập để kiểm tra ghi chép.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Đang tạm dừng</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Đang ghi âm</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Wardnote demo</source>
        <translation>Wardnote bản dùng thử</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Signed in as {0}</source>
        <translation>Đang đăng nhập: {0}</translation>
    </message>
    <message>
        <source>No note is open</source>
        <translation>Chưa mở ghi chép nào</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Chào mừng</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>Chỉ tài khoản điều dưỡng mới được làm việc với ghi chép.</translation>
    </message>
    <message>
        <source>This account has no rights yet</source>
        <translation>Tài khoản này chưa có quyền nào</translation>
    </message>
    <message>
        <source>Ask an administrator to give it some.</source>
        <translation>Hãy nhờ quản trị viên cấp quyền.</translation>
    </message>
    <message>
        <source>You can record, but no text will appear yet. Tell your administrator this:</source>
        <translation>Bạn có thể ghi âm nhưng chưa có văn bản. Hãy báo quản trị viên điều này:</translation>
    </message>
    <message>
        <source>Demo: nothing here is kept</source>
        <translation>Dùng thử: không có gì được lưu</translation>
    </message>
    <message>
        <source>Dictate a note, or drop a recording anywhere in this window.</source>
        <translation>Hãy đọc ghi âm, hoặc thả tệp ghi âm vào bất kỳ đâu trong cửa sổ này.</translation>
    </message>
    <message>
        <source>The note that was open has been erased.</source>
        <translation>Ghi chép đang mở đã bị xóa.</translation>
    </message>
    <message>
        <source>Stop recording and close Wardnote?</source>
        <translation>Dừng ghi âm và đóng Wardnote?</translation>
    </message>
    <message>
        <source>Everything said so far is kept. The note will be finished when Wardnote next opens.</source>
        <translation>Mọi nội dung đã nói đều được giữ lại. Ghi chép sẽ được xử lý nốt vào lần mở Wardnote tiếp theo.</translation>
    </message>
    <message>
        <source>Close Wardnote?</source>
        <translation>Đóng Wardnote?</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Vẫn đóng</translation>
    </message>
    <message>
        <source>An addendum that you or a colleague began is not signed, and will be lost.</source>
        <translation>Phần bổ sung mà bạn hoặc đồng nghiệp đang viết chưa được ký và sẽ bị mất.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Dừng và đóng</translation>
    </message>
    <message>
        <source>Dictionary · {0} new</source>
        <translation>Từ điển · {0} mới</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Từ điển</translation>
    </message>
</context>
<context>
    <name>MicrophoneSection</name>
    <message>
        <source>Dictation</source>
        <translation>Đọc ghi âm</translation>
    </message>
    <message>
        <source>Changes are saved at once, and apply from the next recording.</source>
        <translation>Thay đổi được lưu ngay và áp dụng từ lần ghi âm tiếp theo.</translation>
    </message>
    <message>
        <source>Test the microphone</source>
        <translation>Thử micrô</translation>
    </message>
    <message>
        <source>The language that a new note starts in</source>
        <translation>Ngôn ngữ mặc định của ghi chép mới</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micrô</translation>
    </message>
    <message>
        <source>The computer&apos;s default</source>
        <translation>Mặc định của máy tính</translation>
    </message>
    <message>
        <source>{0} (not connected)</source>
        <translation>{0} (chưa kết nối)</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Dừng thử</translation>
    </message>
    <message>
        <source>Speak as you would dictate. The bars should pass the middle. Nothing is kept.</source>
        <translation>Hãy nói như khi đọc ghi âm. Các vạch cần vượt quá mức giữa. Không có gì được lưu.</translation>
    </message>
</context>
<context>
    <name>MoveForm</name>
    <message>
        <source>The reason becomes an addendum, so do not name either patient in it. If the note is already in the wrong chart, remove it there too.</source>
        <translation>Lý do sẽ trở thành phần bổ sung, vì vậy đừng nêu tên người bệnh nào trong đó. Nếu ghi chép đã được đưa vào nhầm bệnh án, hãy gỡ cả ở đó.</translation>
    </message>
    <message>
        <source>Move this signed note</source>
        <translation>Chuyển ghi chép đã ký này</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Chuyển sang</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Chuyển</translation>
    </message>
</context>
<context>
    <name>NameForm</name>
    <message>
        <source>Correct</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>All of this patient&apos;s notes will show the new spelling, signed ones too. If a note is about someone else, move the note instead.</source>
        <translation>Mọi ghi chép của người bệnh này, kể cả đã ký, sẽ hiện tên mới. Nếu ghi chép là của người khác, hãy chuyển ghi chép đó.</translation>
    </message>
    <message>
        <source>Correct a misspelt name</source>
        <translation>Sửa tên viết sai</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>Tên người bệnh</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>NoteForm</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>NoteList</name>
    <message>
        <source>Note {0}</source>
        <translation>Ghi chép {0}</translation>
    </message>
</context>
<context>
    <name>NoteMenu</name>
    <message>
        <source>This note</source>
        <translation>Ghi chép này</translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation>Gỡ cấm xóa</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Cấm xóa</translation>
    </message>
    <message>
        <source>Signed, but nothing was copied. {0}</source>
        <translation>Đã ký nhưng chưa sao chép gì. {0}</translation>
    </message>
    <message>
        <source>Signed and copied. Paste it into the chart of {0}.</source>
        <translation>Đã ký và sao chép. Hãy dán vào bệnh án của {0}.</translation>
    </message>
    <message>
        <source>Transcribe this recording again in {0}?</source>
        <translation>Chép lời lại bản ghi âm này bằng {0}?</translation>
    </message>
    <message>
        <source>The text, and every correction made to it, will be replaced. This cannot be undone.</source>
        <translation>Văn bản và mọi chỗ đã sửa sẽ bị thay thế. Không thể hoàn tác.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Chép lời lại</translation>
    </message>
    <message>
        <source>The addendum is signed. Copy the note again for the chart.</source>
        <translation>Đã ký phần bổ sung. Hãy sao chép lại ghi chép để đưa vào bệnh án.</translation>
    </message>
    <message>
        <source>The time of the event is set.</source>
        <translation>Đã đặt thời điểm sự việc.</translation>
    </message>
    <message>
        <source>It is filed under {0}. Choose the patient to move it to.</source>
        <translation>Hiện ghi chép thuộc về {0}. Hãy chọn người bệnh để chuyển sang.</translation>
    </message>
    <message>
        <source>Whose note is this?</source>
        <translation>Ghi chép này của người bệnh nào?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Chuyển</translation>
    </message>
    <message>
        <source>Moved to {0}.</source>
        <translation>Đã chuyển sang {0}.</translation>
    </message>
    <message>
        <source>If its audio is older than the ward keeps audio, that is erased soon after.</source>
        <translation>Nếu bản ghi âm đã quá thời hạn lưu giữ của khoa, bản ghi âm sẽ bị xóa ít lâu sau đó.</translation>
    </message>
    <message>
        <source>Release the hold?</source>
        <translation>Gỡ cấm xóa?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Gỡ cấm xóa</translation>
    </message>
    <message>
        <source>Neither it nor its audio can be erased until an administrator releases it.</source>
        <translation>Không thể xóa ghi chép lẫn bản ghi âm cho đến khi quản trị viên gỡ cấm xóa.</translation>
    </message>
    <message>
        <source>Put this note on hold?</source>
        <translation>Đặt cấm xóa cho ghi chép này?</translation>
    </message>
</context>
<context>
    <name>PasswordSection</name>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>What is done with your password is recorded under your name, so keep it to yourself.</source>
        <translation>Mọi thao tác bằng mật khẩu của bạn đều được ghi nhận dưới tên bạn, nên đừng cho ai biết mật khẩu.</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>Ít nhất {0} ký tự</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Đổi mật khẩu của tôi</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Mật khẩu hiện tại</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Mật khẩu mới</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Nhập lại mật khẩu mới</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Hai mật khẩu không khớp.</translation>
    </message>
    <message>
        <source>Your password has been changed.</source>
        <translation>Đã đổi mật khẩu của bạn.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>ID {0}</source>
        <translation>Mã {0}</translation>
    </message>
    <message>
        <source>Bed {0}</source>
        <translation>Giường {0}</translation>
    </message>
</context>
<context>
    <name>PatientChooser</name>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>Người bệnh gần đây và danh sách khoa</translation>
    </message>
    <message>
        <source>Name, ID or bed</source>
        <translation>Tên, mã hoặc giường</translation>
    </message>
    <message>
        <source>Whose notes?</source>
        <translation>Ghi chép của ai?</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or enter a whole ID.</source>
        <translation>Hãy chọn người bệnh trong danh sách hoặc nhập đủ mã.</translation>
    </message>
</context>
<context>
    <name>PatientForm</name>
    <message>
        <source>Type a name, or scan the wristband</source>
        <translation>Gõ tên hoặc quét vòng tay</translation>
    </message>
    <message>
        <source>&amp;Dictation: one voice</source>
        <translation>Đọc ghi âm: một giọng (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Conversation: several voices</source>
        <translation>Hội thoại: nhiều giọng (&amp;C)</translation>
    </message>
    <message>
        <source>Everyone in it has &amp;agreed to be recorded</source>
        <translation>Mọi người tham gia đã đồng ý ghi âm (&amp;A)</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>Họ tên người bệnh</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Mã người bệnh</translation>
    </message>
    <message>
        <source>Bed (optional)</source>
        <translation>Giường (không bắt buộc)</translation>
    </message>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>Người bệnh gần đây và danh sách khoa</translation>
    </message>
    <message>
        <source>An ID went into the wrong field. Scan or type it again.</source>
        <translation>Mã đã bị nhập nhầm ô. Hãy quét hoặc gõ lại.</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Ngôn ngữ nói</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Bỏ qua tệp này</translation>
    </message>
    <message>
        <source>Check that this is {0}, then press Enter.</source>
        <translation>Hãy kiểm tra đúng là {0} rồi nhấn Enter.</translation>
    </message>
    <message>
        <source>This ID is new here. Check it, and type the patient&apos;s name.</source>
        <translation>Mã này chưa có ở đây. Hãy kiểm tra lại rồi gõ tên người bệnh.</translation>
    </message>
    <message>
        <source>A conversation needs everyone&apos;s consent. Tick the box once you have it.</source>
        <translation>Hội thoại cần sự đồng ý của tất cả mọi người. Hãy đánh dấu vào ô khi đã được đồng ý.</translation>
    </message>
</context>
<context>
    <name>PolicySection</name>
    <message>
        <source>Ward policy</source>
        <translation>Quy định của khoa</translation>
    </message>
    <message>
        <source>These apply to everyone who uses this computer. Changes are saved at once, and audited.</source>
        <translation>Áp dụng cho mọi người dùng máy tính này. Thay đổi được lưu ngay và ghi vào nhật ký kiểm tra.</translation>
    </message>
    <message>
        <source>Start copied text with the patient&apos;s name and ID</source>
        <translation>Thêm họ tên và mã người bệnh vào đầu văn bản sao chép</translation>
    </message>
    <message>
        <source>minutes ({0} to {1})</source>
        <translation>phút ({0} đến {1})</translation>
    </message>
    <message>
        <source>seconds ({0} to {1})</source>
        <translation>giây ({0} đến {1})</translation>
    </message>
    <message>
        <source>Lock when Wardnote has not been used for</source>
        <translation>Khóa khi không dùng Wardnote trong</translation>
    </message>
    <message>
        <source>Stop a recording behind the lock after</source>
        <translation>Khi đang khóa, dừng ghi âm sau</translation>
    </message>
    <message>
        <source>Clear a copied note from the clipboard after</source>
        <translation>Xóa ghi chép đã sao chép khỏi bộ nhớ tạm sau</translation>
    </message>
    <message>
        <source>That makes a paste into the wrong chart easy to see.</source>
        <translation>Nhờ đó dễ phát hiện khi dán nhầm bệnh án.</translation>
    </message>
</context>
<context>
    <name>QueueTab</name>
    <message>
        <source>Queue</source>
        <translation>Hàng chờ</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Nghe là</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Viết là</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Lý do chờ</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Đã gõ</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Đã chấp nhận</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Số người</translation>
    </message>
    <message>
        <source>Back in the queue: {0}.</source>
        <translation>Đã đưa lại vào hàng chờ: {0}.</translation>
    </message>
    <message>
        <source>Dismissed {0}.</source>
        <translation>Đã loại {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Đang tải…</translation>
    </message>
    <message>
        <source>Show waiting</source>
        <translation>Xem mục đang chờ</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Xem mục đã loại</translation>
    </message>
    <message>
        <source>Nothing has been dismissed.</source>
        <translation>Chưa có mục nào bị loại.</translation>
    </message>
    <message>
        <source>Nothing is waiting. Corrected terms appear here once their note is signed.</source>
        <translation>Không có mục nào đang chờ. Thuật ngữ đã sửa sẽ hiện ở đây sau khi ghi chép được ký.</translation>
    </message>
    <message>
        <source>{0} of {1} selected</source>
        <translation>Đã chọn {0}/{1}</translation>
    </message>
    <message>
        <source>Approved as ambiguous: {0}.</source>
        <translation>Đã duyệt là đa nghĩa: {0}.</translation>
    </message>
    <message>
        <source>Approved {0}.</source>
        <translation>Đã duyệt {0}.</translation>
    </message>
    <message>
        <source>Checking the selected rows…</source>
        <translation>Đang kiểm tra các dòng đã chọn…</translation>
    </message>
    <message>
        <source>{0} of these {1} rows have warnings</source>
        <translation>{0} trong {1} dòng này có cảnh báo</translation>
    </message>
    <message>
        <source>Ordinary words are approved as ambiguous. Rows that are not allowed stay in the queue.</source>
        <translation>Từ thông thường được duyệt là đa nghĩa. Các dòng không được phép vẫn ở lại hàng chờ.</translation>
    </message>
    <message>
        <source>Approve {0}</source>
        <translation>Duyệt {0} mục</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Đã loại</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Được sửa</translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation>Duyệt lần hai</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>Hay bị từ chối</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Chưa duyệt</translation>
    </message>
    <message>
        <source>Reviewers keep rejecting it, so it is one to check again.</source>
        <translation>Người rà soát liên tục từ chối nên mục này trở lại mức cần kiểm tra.</translation>
    </message>
    <message>
        <source>It is in the dictionary&apos;s file, but nobody here has approved it.</source>
        <translation>Mục này có trong tệp từ điển nhưng chưa được ai ở đây duyệt.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Paused</source>
        <translation>Đang tạm dừng</translation>
    </message>
    <message>
        <source>Wait for the microphone…</source>
        <translation>Hãy chờ micrô…</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Đang ghi âm</translation>
    </message>
</context>
<context>
    <name>RecoveryCode</name>
    <message>
        <source>I have written this code down</source>
        <translation>Tôi đã ghi lại mã này</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>Mã chỉ hiện một lần này. Hãy ghi lại và cất xa máy tính này.</translation>
    </message>
    <message>
        <source>The new recovery code</source>
        <translation>Mã khôi phục mới</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Wardnote cannot open</source>
        <translation>Không mở được Wardnote</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>RefusedList</name>
    <message>
        <source>Refused edits</source>
        <translation>Chỉnh sửa bị chặn</translation>
    </message>
    <message>
        <source>“{0}” to “{1}”
{2}</source>
        <translation>“{0}” thành “{1}”
{2}</translation>
    </message>
    <message>
        <source>The language model proposed these, and the safety check kept them out of the note. If one is right, listen and type it yourself.</source>
        <translation>Mô hình ngôn ngữ đã đề xuất các chỉnh sửa này, nhưng bước kiểm tra an toàn không cho đưa vào ghi chép. Nếu có chỗ đúng, hãy nghe lại và tự gõ.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>RetentionSection</name>
    <message>
        <source>Retention</source>
        <translation>Thời hạn lưu giữ</translation>
    </message>
    <message>
        <source>No audio is erased until you set a period. The text of a note is kept, and so is the audio of drafts and of notes on hold.</source>
        <translation>Không bản ghi âm nào bị xóa cho đến khi bạn đặt thời hạn. Văn bản của ghi chép vẫn được giữ, cùng với bản ghi âm của bản nháp và của ghi chép đang cấm xóa.</translation>
    </message>
    <message>
        <source>Erase audio this many days after signing</source>
        <translation>Xóa bản ghi âm sau số ngày này kể từ khi ký</translation>
    </message>
    <message>
        <source>Days after signing</source>
        <translation>Số ngày sau khi ký</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Release the hold…</source>
        <translation>Gỡ cấm xóa…</translation>
    </message>
    <message>
        <source>Notes on hold</source>
        <translation>Ghi chép đang cấm xóa</translation>
    </message>
    <message>
        <source>No note is on hold.</source>
        <translation>Không có ghi chép nào đang cấm xóa.</translation>
    </message>
    <message>
        <source>Note number or patient ID</source>
        <translation>Số ghi chép hoặc mã người bệnh</translation>
    </message>
    <message>
        <source>Erase this conversation…</source>
        <translation>Xóa hội thoại này…</translation>
    </message>
    <message>
        <source>Conversations found</source>
        <translation>Hội thoại tìm thấy</translation>
    </message>
    <message>
        <source>Withdrawn consent</source>
        <translation>Rút lại sự đồng ý</translation>
    </message>
    <message>
        <source>Find conversations</source>
        <translation>Tìm hội thoại</translation>
    </message>
    <message>
        <source>In force: audio is kept for good.</source>
        <translation>Đang áp dụng: bản ghi âm được giữ vĩnh viễn.</translation>
    </message>
    <message>
        <source>In force: days that audio is kept after signing: {0}.</source>
        <translation>Đang áp dụng: bản ghi âm được giữ {0} ngày sau khi ký.</translation>
    </message>
    <message>
        <source>Recordings that this erases now: {0}. Others follow as they reach that age. Erased audio cannot be brought back, even by restoring a backup over this workspace.</source>
        <translation>Số bản ghi âm sẽ bị xóa ngay: {0}. Các bản khác sẽ bị xóa khi đến hạn. Không thể lấy lại bản ghi âm đã xóa, kể cả khi khôi phục bản sao lưu đè lên kho dữ liệu này.</translation>
    </message>
    <message>
        <source>Erase audio older than {0} days?</source>
        <translation>Xóa các bản ghi âm cũ hơn {0} ngày?</translation>
    </message>
    <message>
        <source>Save and erase</source>
        <translation>Lưu và xóa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>It can then be erased, and its audio will be if the period is over.</source>
        <translation>Khi đó ghi chép có thể bị xóa, và bản ghi âm sẽ bị xóa nếu đã hết thời hạn lưu giữ.</translation>
    </message>
    <message>
        <source>Release the hold on this note?</source>
        <translation>Gỡ cấm xóa cho ghi chép này?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Gỡ cấm xóa</translation>
    </message>
    <message>
        <source>No conversation has that note number or patient ID.</source>
        <translation>Không có hội thoại nào có số ghi chép hoặc mã người bệnh đó.</translation>
    </message>
    <message>
        <source>Note {0} is erased.</source>
        <translation>Đã xóa ghi chép {0}.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote that are yours to deal with: {0}.</source>
        <translation>Số bản sao bên ngoài Wardnote mà bạn phải tự xử lý: {0}.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã sao chép</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Đã xuất</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Đã sao lưu</translation>
    </message>
    <message>
        <source>These copies have left Wardnote, and are not erased:</source>
        <translation>Các bản sao này đã ra khỏi Wardnote và không bị xóa:</translation>
    </message>
    <message>
        <source>It has never been copied, exported or backed up.</source>
        <translation>Ghi chép này chưa từng được sao chép, xuất hay sao lưu.</translation>
    </message>
    <message>
        <source>Its audio, its text and what was learned from it cannot be brought back.</source>
        <translation>Không thể lấy lại bản ghi âm, văn bản và những gì đã học từ hội thoại này.</translation>
    </message>
    <message>
        <source>Erase this conversation for good?</source>
        <translation>Xóa vĩnh viễn hội thoại này?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Sign and copy</source>
        <translation>Ký và sao chép</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Sao chép lại</translation>
    </message>
    <message>
        <source>Not signed, and nothing was copied. {0}</source>
        <translation>Chưa ký và chưa sao chép gì. {0}</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>Clinician</source>
        <translation>Nhân viên y tế</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Người bệnh</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Người nhà</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Phiên dịch</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
    </message>
</context>
<context>
    <name>RolesForm</name>
    <message>
        <source>Says</source>
        <translation>Lời nói</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Detail (optional)</source>
        <translation>Chi tiết (không bắt buộc)</translation>
    </message>
    <message>
        <source>A role holds for the whole note. A detail takes its place in the signed text.</source>
        <translation>Vai trò áp dụng cho toàn bộ ghi chép. Phần chi tiết sẽ thay cho vai trò trong văn bản đã ký.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>Ai đang nói?</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>Xác nhận vai trò</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Role of speaker {0}</source>
        <translation>Vai trò của người nói {0}</translation>
    </message>
    <message>
        <source>Detail for speaker {0}</source>
        <translation>Chi tiết về người nói {0}</translation>
    </message>
    <message>
        <source>nurse, daughter…</source>
        <translation>điều dưỡng, con gái…</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Worklist</source>
        <translation>Danh sách công việc</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Not saved. {0}</source>
        <translation>Chưa lưu. {0}</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Sections</source>
        <translation>Các mục</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>{0} sure</source>
        <translation>{0} chắc chắn</translation>
    </message>
    <message>
        <source>{0} to check</source>
        <translation>{0} cần kiểm tra</translation>
    </message>
    <message>
        <source>{0} doubtful</source>
        <translation>{0} nghi ngờ</translation>
    </message>
    <message>
        <source>It is not in the note yet. It is kept for you until Wardnote closes.</source>
        <translation>Phần này chưa có trong ghi chép. Nó được giữ cho bạn đến khi Wardnote đóng.</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Chưa ký</translation>
    </message>
    <message>
        <source>Your addendum</source>
        <translation>Phần bổ sung của bạn</translation>
    </message>
    <message>
        <source>Use {0}</source>
        <translation>Chọn {0}</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Chắc chắn</translation>
    </message>
    <message>
        <source>Check this one</source>
        <translation>Cần kiểm tra</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Đã chấp nhận</translation>
    </message>
    <message>
        <source>Left as heard</source>
        <translation>Đã giữ như đã nghe</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Từ điển</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Matched by sound</source>
        <translation>Khớp theo âm đọc</translation>
    </message>
    <message>
        <source>Learned on this ward</source>
        <translation>Học được tại khoa</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Heard: {0}</source>
        <translation>Nghe là: {0}</translation>
    </message>
    <message>
        <source>Easily confused with {0}</source>
        <translation>Dễ nhầm với {0}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Thuốc</translation>
    </message>
    <message>
        <source>Dose</source>
        <translation>Liều</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Phủ định</translation>
    </message>
    <message>
        <source>Side of the body</source>
        <translation>Bên cơ thể</translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation>Tên chưa rõ</translation>
    </message>
    <message>
        <source>Incomplete unit</source>
        <translation>Đơn vị chưa đầy đủ</translation>
    </message>
    <message>
        <source>Error-prone notation</source>
        <translation>Cách viết dễ gây nhầm</translation>
    </message>
    <message>
        <source>Spoken correction</source>
        <translation>Lời tự đính chính</translation>
    </message>
    <message>
        <source>Repeated words</source>
        <translation>Từ bị lặp</translation>
    </message>
    <message>
        <source>Perhaps never said</source>
        <translation>Có thể không hề được nói</translation>
    </message>
    <message>
        <source>Speech without text</source>
        <translation>Có tiếng nói, không có chữ</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Ngôn ngữ khác</translation>
    </message>
    <message>
        <source>Speaker changed</source>
        <translation>Đã đổi người nói</translation>
    </message>
    <message>
        <source>A word on its own</source>
        <translation>Từ đứng riêng</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Nghi ngờ</translation>
    </message>
    <message>
        <source>Worth a listen</source>
        <translation>Nên nghe lại</translation>
    </message>
    <message>
        <source>If one of these was said, choose it:</source>
        <translation>Nếu lời đã nói là một trong các phương án này, hãy chọn:</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Đã ký</translation>
    </message>
    <message>
        <source>This note can no longer be changed.</source>
        <translation>Không thể sửa ghi chép này nữa.</translation>
    </message>
    <message>
        <source>{0} left to review</source>
        <translation>Còn {0} chỗ cần rà soát</translation>
    </message>
    <message>
        <source>Press {0} for the next one, or type anywhere to correct the text.</source>
        <translation>Nhấn {0} để đến chỗ tiếp theo, hoặc gõ vào bất kỳ đâu để sửa văn bản.</translation>
    </message>
    <message>
        <source>Dictating</source>
        <translation>Đang đọc ghi âm</translation>
    </message>
    <message>
        <source>The text appears at each pause in your speech.</source>
        <translation>Văn bản hiện ra mỗi khi bạn ngừng nói.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>The recording is kept. Press {4} to go on transcribing it.</source>
        <translation>Bản ghi âm vẫn được giữ. Nhấn {4} để chép lời tiếp.</translation>
    </message>
    <message>
        <source>You can review the text as it arrives.</source>
        <translation>Bạn có thể rà soát ngay khi văn bản hiện ra.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Không có văn bản</translation>
    </message>
    <message>
        <source>There is nothing to sign. Listen to the recording, and check the language.</source>
        <translation>Không có gì để ký. Hãy nghe bản ghi âm và kiểm tra ngôn ngữ.</translation>
    </message>
    <message>
        <source>Finding the speakers</source>
        <translation>Đang phân biệt người nói</translation>
    </message>
    <message>
        <source>Read the text through meanwhile.</source>
        <translation>Trong lúc chờ, hãy đọc lại văn bản.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>Ai đang nói?</translation>
    </message>
    <message>
        <source>Press {2} if the roles and turns are right, or {3} to change a role.</source>
        <translation>Nhấn {2} nếu vai trò và lượt nói đã đúng, hoặc {3} để đổi vai trò.</translation>
    </message>
    <message>
        <source>Ready to sign</source>
        <translation>Sẵn sàng ký</translation>
    </message>
    <message>
        <source>Read the note through, then press {1} to sign and copy it.</source>
        <translation>Đọc lại toàn bộ ghi chép, rồi nhấn {1} để ký và sao chép.</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>At least {0} characters</source>
        <translation>Ít nhất {0} ký tự</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the ward&apos;s recovery code.</source>
        <translation>Quản trị viên có thể cấp mật khẩu mới cho bạn. Hoặc dùng mã khôi phục của khoa.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Mã khôi phục</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Mật khẩu mới</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Nhập lại mật khẩu mới</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Đăng nhập</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Đã khóa</translation>
    </message>
    <message>
        <source>Enter your password to carry on, or choose another name to switch user.</source>
        <translation>Nhập mật khẩu để tiếp tục, hoặc chọn tên khác để đổi người dùng.</translation>
    </message>
    <message>
        <source>What you decide and sign is recorded under your name.</source>
        <translation>Những gì bạn quyết định và ký đều được ghi nhận dưới tên bạn.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ tên</translation>
    </message>
    <message>
        <source>Set the password and sign in</source>
        <translation>Đặt mật khẩu và đăng nhập</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>I forgot my password</source>
        <translation>Tôi quên mật khẩu</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Hai mật khẩu không khớp.</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Who said the selected words?</source>
        <translation>Ai đã nói các từ được chọn?</translation>
    </message>
    <message>
        <source>Who said this turn?</source>
        <translation>Ai đã nói lượt này?</translation>
    </message>
    <message>
        <source>Who speaks from here on?</source>
        <translation>Ai nói từ đây trở đi?</translation>
    </message>
    <message>
        <source>Turns copied with their roles: {0}.</source>
        <translation>Số lượt nói đã sao chép kèm vai trò: {0}.</translation>
    </message>
    <message>
        <source>{0} This note is not signed yet.</source>
        <translation>{0} Ghi chép này chưa được ký.</translation>
    </message>
    <message>
        <source>A new speaker</source>
        <translation>Người nói mới</translation>
    </message>
</context>
<context>
    <name>SpeakersStrip</name>
    <message>
        <source>Roles confirmed</source>
        <translation>Đã xác nhận vai trò</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Lượt nói</translation>
    </message>
    <message>
        <source>Telling the speakers apart…</source>
        <translation>Đang phân biệt người nói…</translation>
    </message>
</context>
<context>
    <name>SpeechSection</name>
    <message>
        <source>Speech model</source>
        <translation>Mô hình giọng nói</translation>
    </message>
    <message>
        <source>The model that recognises each language, for everyone who uses this computer.</source>
        <translation>Mô hình nhận dạng từng ngôn ngữ, áp dụng cho mọi người dùng máy này.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Áp dụng</translation>
    </message>
    <message>
        <source>To install another model, run {0}. To adapt one to this ward&apos;s speech, run {1}.</source>
        <translation>Để cài mô hình khác, chạy {0}. Để tinh chỉnh theo giọng nói của khoa, chạy {1}.</translation>
    </message>
    <message>
        <source>Not installed, so this language cannot be transcribed.</source>
        <translation>Chưa cài nên không chép lời được ngôn ngữ này.</translation>
    </message>
    <message>
        <source>Adapted from {0} for {1}.</source>
        <translation>Tinh chỉnh từ {0} cho {1}.</translation>
    </message>
    <message>
        <source>Not recommended for this language.</source>
        <translation>Không khuyến nghị cho ngôn ngữ này.</translation>
    </message>
    <message>
        <source>Not recommended: it was not compared on held-out terms.</source>
        <translation>Không khuyến nghị: chưa so sánh trên thuật ngữ dành để kiểm tra.</translation>
    </message>
    <message>
        <source>Errors on held-out speech: terms {0} → {1}, other words {2} → {3}.</source>
        <translation>Lỗi trên dữ liệu kiểm tra: thuật ngữ {0} → {1}, từ khác {2} → {3}.</translation>
    </message>
    <message>
        <source>Not recommended.</source>
        <translation>Không khuyến nghị.</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>Khuyến nghị.</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Đang nạp mô hình…</translation>
    </message>
    <message>
        <source>Saved. It applies from the next note.</source>
        <translation>Đã lưu. Áp dụng từ ghi chép tiếp theo.</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Chưa lưu. {0}</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>The note&apos;s text</source>
        <translation>Văn bản ghi chép</translation>
    </message>
    <message>
        <source>No words were recognised here.</source>
        <translation>Không nhận dạng được từ nào ở đây.</translation>
    </message>
    <message>
        <source>No words were recognised here. Listen, and type what was said.</source>
        <translation>Không nhận dạng được từ nào ở đây. Hãy nghe và gõ lại lời đã nói.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This note has no recording.</source>
        <translation>Ghi chép này không có bản ghi âm.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Tốc độ phát</translation>
    </message>
    <message>
        <source>The audio was erased ({0}).</source>
        <translation>Bản ghi âm đã bị xóa ({0}).</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
</context>
<context>
    <name>Vanished</name>
    <message>
        <source>Tell your administrator. If the folder was moved or its disk is unplugged, put it back. Otherwise restore the latest backup with this command:</source>
        <translation>Hãy báo cho quản trị viên. Nếu thư mục đã bị chuyển đi hoặc ổ đĩa bị rút ra, hãy đưa về như cũ. Nếu không, hãy khôi phục bản sao lưu mới nhất bằng lệnh này:</translation>
    </message>
    <message>
        <source>Start an empty workspace…</source>
        <translation>Tạo kho dữ liệu trống…</translation>
    </message>
    <message>
        <source>The notes are missing</source>
        <translation>Không tìm thấy các ghi chép</translation>
    </message>
    <message>
        <source>This folder held Wardnote&apos;s notes and accounts, and they are no longer there.</source>
        <translation>Thư mục này từng chứa ghi chép và tài khoản của Wardnote, nhưng nay không còn nữa.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Tìm lại</translation>
    </message>
    <message>
        <source>Start again with no notes and no accounts?</source>
        <translation>Bắt đầu lại, không có ghi chép và tài khoản nào?</translation>
    </message>
    <message>
        <source>The earlier notes will not be in it, and a backup cannot be merged with it later.</source>
        <translation>Kho mới sẽ không có các ghi chép cũ, và sau này không thể gộp bản sao lưu vào đó.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>Tạo kho trống</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Chưa lưu. {0}</translation>
    </message>
</context>
<context>
    <name>WardListSection</name>
    <message>
        <source>Ward list</source>
        <translation>Danh sách khoa</translation>
    </message>
    <message>
        <source>Import today&apos;s patients from Excel or CSV, with a column each for the ID and the name. They can then be chosen from a list, or by scanning a wristband.</source>
        <translation>Nhập người bệnh hôm nay từ Excel hoặc CSV, có một cột mã và một cột tên. Sau đó có thể chọn họ từ danh sách hoặc quét vòng tay.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Người bệnh</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Họ tên</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Mã</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Giường</translation>
    </message>
    <message>
        <source>On the list</source>
        <translation>Trong danh sách</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Nhập danh sách…</translation>
    </message>
    <message>
        <source>Correct the name…</source>
        <translation>Sửa tên…</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>Đang đọc {0}…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Có</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>No list has been imported.</source>
        <translation>Chưa nhập danh sách nào.</translation>
    </message>
    <message>
        <source>Tables ({0})</source>
        <translation>Bảng ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Import a ward list</source>
        <translation>Nhập danh sách khoa</translation>
    </message>
    <message>
        <source>Imported. Patients on the list: {0}.</source>
        <translation>Đã nhập. Số người bệnh trong danh sách: {0}.</translation>
    </message>
    <message>
        <source>The name is corrected.</source>
        <translation>Đã sửa tên.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Dạng sóng</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} và {1} mục khác</translation>
    </message>
    <message>
        <source>(by sound)</source>
        <translation>(theo âm đọc)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Có sẵn</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Đã duyệt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Đã học</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>Hay bị từ chối</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Đã ngừng dùng</translation>
    </message>
    <message>
        <source>{0}, ambiguous</source>
        <translation>{0}, đa nghĩa</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Thuốc</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Chẩn đoán</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Triệu chứng</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Thủ thuật</translation>
    </message>
    <message>
        <source>Medical test</source>
        <translation>Xét nghiệm</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dụng cụ</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Băng gạc</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>Giải phẫu</translation>
    </message>
    <message>
        <source>Organism</source>
        <translation>Vi sinh vật</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Chất</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Đường dùng</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Tần suất</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Chung</translation>
    </message>
    <message>
        <source>Not yet proposed in a signed note.</source>
        <translation>Chưa được gợi ý trong ghi chép đã ký nào.</translation>
    </message>
    <message>
        <source>Accept rate {0}%: {1} of {2}.</source>
        <translation>Tỷ lệ chấp nhận {0}%: {1}/{2}.</translation>
    </message>
    <message>
        <source>Not allowed. {0}</source>
        <translation>Không được phép. {0}</translation>
    </message>
    <message>
        <source>Also an ordinary word, so it should always be checked.</source>
        <translation>Cũng là từ thông thường nên luôn cần kiểm tra.</translation>
    </message>
    <message>
        <source>The same words are already written as {0}.</source>
        <translation>Các từ này hiện đã được viết là {0}.</translation>
    </message>
    <message>
        <source>Looks like a person&apos;s name.</source>
        <translation>Có vẻ là tên người.</translation>
    </message>
    <message>
        <source>Signed sentences where reviewers did not use this term: {0}.</source>
        <translation>Số câu đã ký mà người rà soát không dùng thuật ngữ này: {0}.</translation>
    </message>
    <message>
        <source>Stored sentences it would change: {0}. Signed notes stay as they are.</source>
        <translation>Số câu đã lưu mà mục này sẽ làm thay đổi: {0}. Ghi chép đã ký vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>It would change no stored sentence.</source>
        <translation>Mục này sẽ không làm thay đổi câu đã lưu nào.</translation>
    </message>
    <message>
        <source>{0} Only the latest were tried.</source>
        <translation>{0} Chỉ thử trên các câu mới nhất.</translation>
    </message>
    <message>
        <source>A drug stays one to check until a second person approves it, or, if yours is the only account, until you approve it again on a later day.</source>
        <translation>Tên thuốc vẫn ở mức cần kiểm tra cho đến khi có người thứ hai duyệt, hoặc, nếu chỉ có tài khoản của bạn, cho đến khi bạn duyệt lại vào một ngày sau đó.</translation>
    </message>
    <message>
        <source>Waiting for a second approval: {0}. {1}</source>
        <translation>Đang chờ duyệt lần hai: {0}. {1}</translation>
    </message>
</context>
<context>
    <name>WorkingSection</name>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Đã dừng khi chưa xong.</translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Search notes</source>
        <translation>Tìm ghi chép</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Lọc</translation>
    </message>
    <message>
        <source>Remove the filters</source>
        <translation>Bỏ bộ lọc</translation>
    </message>
</context>
<context>
    <name>WorklistModel</name>
    <message>
        <source>To review</source>
        <translation>Cần rà soát</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Đã ký</translation>
    </message>
    <message>
        <source>No notes yet. Those that you record or import appear here.</source>
        <translation>Chưa có ghi chép. Những gì bạn ghi âm hoặc nhập sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>No note has all of these words. Try fewer, or a word&apos;s beginning.</source>
        <translation>Không ghi chép nào có đủ các từ này. Hãy thử ít từ hơn hoặc phần đầu của từ.</translation>
    </message>
    <message>
        <source>Every note is signed.</source>
        <translation>Mọi ghi chép đều đã ký.</translation>
    </message>
    <message>
        <source>Every note has been copied.</source>
        <translation>Mọi ghi chép đều đã được sao chép.</translation>
    </message>
    <message>
        <source>No note fits. Try fewer filters.</source>
        <translation>Không có ghi chép phù hợp. Hãy bớt bộ lọc.</translation>
    </message>
    <message>
        <source>These are the latest {0}. Search or filter to find older ones.</source>
        <translation>Đây là {0} ghi chép mới nhất. Hãy tìm hoặc lọc để xem ghi chép cũ hơn.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Chưa sao chép</translation>
    </message>
    <message>
        <source>Signed by {0}</source>
        <translation>{0} đã ký</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>Sẵn sàng, có cảnh báo</translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation>Sẵn sàng rà soát</translation>
    </message>
    <message>
        <source>Transcription failed</source>
        <translation>Chép lời thất bại</translation>
    </message>
    <message>
        <source>Transcription stopped</source>
        <translation>Đã dừng chép lời</translation>
    </message>
    <message>
        <source>Recording paused</source>
        <translation>Đang tạm dừng ghi âm</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Đang ghi âm</translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation>Đang chép lời…</translation>
    </message>
</context>
<context>
    <name>_Chooser</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Hiện</translation>
    </message>
</context>
</TS>
