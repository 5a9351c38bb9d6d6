<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>About</name>
    <message>
        <source>About Wardnote</source>
        <translation>Wardnote 정보</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>버전 {0}</translation>
    </message>
    <message>
        <source>Offline clinical dictation that restores medical terms.</source>
        <translation>의학 용어를 복원하는 오프라인 임상 구술 도구입니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Wardnote is not clinically validated. Read every note before you sign it. The EMR stays the legal record.</source>
        <translation>Wardnote는 임상적으로 검증되지 않았습니다. 서명하기 전에 모든 기록을 읽으십시오. 법적 기록은 EMR입니다.</translation>
    </message>
</context>
<context>
    <name>AccountForm</name>
    <message>
        <source>Name, as it should appear on notes</source>
        <translation>이름(기록에 표시될 이름)</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>{0}자 이상</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>비밀번호 확인</translation>
    </message>
    <message>
        <source>Let them type it, or have them change it in Settings.</source>
        <translation>본인이 직접 입력하게 하거나, 설정에서 변경하도록 안내하십시오.</translation>
    </message>
    <message>
        <source>Nurse: dictates, reads and signs notes</source>
        <translation>간호사: 기록 구술, 열람, 서명</translation>
    </message>
    <message>
        <source>Annotator: keeps the dictionary, and sees sentences from notes</source>
        <translation>용어 담당자: 사전 관리, 기록 속 문장 열람</translation>
    </message>
    <message>
        <source>Administrator: accounts, policy, audit log and backups</source>
        <translation>관리자: 계정, 정책, 감사 로그, 백업</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>두 비밀번호가 일치하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>AccountsSection</name>
    <message>
        <source>Accounts</source>
        <translation>계정</translation>
    </message>
    <message>
        <source>One for each person. An account is disabled and never deleted, so notes keep their author.</source>
        <translation>한 사람당 하나씩 만듭니다. 계정은 삭제되지 않고 사용 중지만 되므로 기록의 작성자가 유지됩니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>권한</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Rights…</source>
        <translation>권한…</translation>
    </message>
    <message>
        <source>Reset password…</source>
        <translation>비밀번호 재설정…</translation>
    </message>
    <message>
        <source>Disable…</source>
        <translation>사용 중지…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>새 복구 코드…</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>사용 중지됨</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>사용 재개…</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>계정 추가</translation>
    </message>
    <message>
        <source>The account has been added.</source>
        <translation>계정을 추가했습니다.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Rights of {0}</source>
        <translation>{0} 님의 권한</translation>
    </message>
    <message>
        <source>The rights are saved.</source>
        <translation>권한을 저장했습니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Enable {0}, with a new password</source>
        <translation>새 비밀번호로 {0} 님의 계정 사용 재개</translation>
    </message>
    <message>
        <source>A new password for {0}</source>
        <translation>{0} 님의 새 비밀번호</translation>
    </message>
    <message>
        <source>{0} can sign in with the new password.</source>
        <translation>{0} 님은 새 비밀번호로 로그인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Disable the account of {0}?</source>
        <translation>{0} 님의 계정을 사용 중지하시겠습니까?</translation>
    </message>
    <message>
        <source>Its password stops working. Its notes stay, and it can be enabled again.</source>
        <translation>이 계정의 비밀번호를 쓸 수 없게 됩니다. 기록은 유지되며, 계정은 나중에 사용을 재개할 수 있습니다.</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>사용 중지</translation>
    </message>
    <message>
        <source>{0} can no longer sign in.</source>
        <translation>{0} 님은 이제 로그인할 수 없습니다.</translation>
    </message>
    <message>
        <source>Make a new recovery code?</source>
        <translation>새 복구 코드를 만드시겠습니까?</translation>
    </message>
    <message>
        <source>The old code stops working here. Earlier backups still need it. Have a pen ready.</source>
        <translation>이전 코드는 여기서 더 이상 쓸 수 없습니다. 기존 백업에는 여전히 이전 코드가 필요합니다. 필기구를 준비하십시오.</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>새 코드 만들기</translation>
    </message>
</context>
<context>
    <name>Addenda</name>
    <message>
        <source>Addenda</source>
        <translation>추가기록</translation>
    </message>
    <message>
        <source>Addendum · {0} · {1} · Reason: {2}</source>
        <translation>추가기록 · {0} · {1} · 사유: {2}</translation>
    </message>
</context>
<context>
    <name>AddendumForm</name>
    <message>
        <source>Such as: late entry, wrong dose</source>
        <translation>예: 지연 기록, 용량 오기</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>추가기록 작성</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>It is signed in your name, and cannot be changed afterwards.</source>
        <translation>본인 이름으로 서명되며, 이후에는 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>Sign the addendum</source>
        <translation>추가기록 서명</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>나중에 작성</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
</context>
<context>
    <name>AppearanceSection</name>
    <message>
        <source>Appearance</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>These choices are for your account only.</source>
        <translation>이 설정은 본인 계정에만 적용됩니다.</translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Apply to the sign-in screen too</source>
        <translation>로그인 화면에도 적용</translation>
    </message>
    <message>
        <source>The Korean, Vietnamese and French texts are model-translated. No native speaker has checked them. The language of your notes does not change.</source>
        <translation>한국어, 베트남어, 프랑스어 문구는 AI 모델이 번역했으며 원어민 검수를 거치지 않았습니다. 기록의 언어는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Language of the interface</source>
        <translation>화면 언어</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>저장하지 못했습니다. {0}</translation>
    </message>
</context>
<context>
    <name>AuditDetails</name>
    <message>
        <source>Disabled</source>
        <translation>사용 중지</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>문장 하나</translation>
    </message>
    <message>
        <source>History</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Dictated more</source>
        <translation>추가 구술</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>명령줄</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>복구 코드</translation>
    </message>
    <message>
        <source>Made administrator</source>
        <translation>관리자로 지정</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation>대기 목록으로 복귀</translation>
    </message>
    <message>
        <source>Draft discarded</source>
        <translation>초안 폐기</translation>
    </message>
    <message>
        <source>Consent withdrawn</source>
        <translation>동의 철회</translation>
    </message>
    <message>
        <source>After a crash or a restore</source>
        <translation>비정상 종료 또는 복원 후</translation>
    </message>
    <message>
        <source>Automatic backup</source>
        <translation>자동 백업</translation>
    </message>
    <message>
        <source>Speech corpus</source>
        <translation>음성 말뭉치</translation>
    </message>
    <message>
        <source>Whole note</source>
        <translation>기록 전체</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>발화</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>단어</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 영역</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>비식별</translation>
    </message>
    <message>
        <source>Change {0}</source>
        <translation>변경 {0}</translation>
    </message>
    <message>
        <source>Rolled back change {0}</source>
        <translation>변경 {0} 되돌림</translation>
    </message>
    <message>
        <source>Patients: {0}</source>
        <translation>환자: {0}명</translation>
    </message>
    <message>
        <source>Name of patient no. {0}</source>
        <translation>{0}번 환자의 이름</translation>
    </message>
    <message>
        <source>To patient no. {0}</source>
        <translation>{0}번 환자에게로</translation>
    </message>
    <message>
        <source>From patient no. {0}</source>
        <translation>{0}번 환자로부터</translation>
    </message>
    <message>
        <source>After {0} days</source>
        <translation>{0}일 경과</translation>
    </message>
    <message>
        <source>Backup of {0}</source>
        <translation>{0} 백업</translation>
    </message>
    <message>
        <source>Notes lost: {0}</source>
        <translation>유실된 기록: {0}</translation>
    </message>
    <message>
        <source>Not carried over: {0}</source>
        <translation>이전되지 않음: {0}</translation>
    </message>
    <message>
        <source>Idle lock (min): {0}</source>
        <translation>자동 잠금(분): {0}</translation>
    </message>
    <message>
        <source>Recording behind the lock (min): {0}</source>
        <translation>잠금 중 녹음(분): {0}</translation>
    </message>
    <message>
        <source>Clipboard (s): {0}</source>
        <translation>클립보드(초): {0}</translation>
    </message>
    <message>
        <source>Patient above copies: {0}</source>
        <translation>복사본에 환자 정보 표시: {0}</translation>
    </message>
    <message>
        <source>Audio erased after (days): {0}</source>
        <translation>녹음 삭제까지(일): {0}</translation>
    </message>
    <message>
        <source>Language model: {0}</source>
        <translation>언어 모델: {0}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>주소: {0}</translation>
    </message>
    <message>
        <source>On-premises server: {0}</source>
        <translation>원내 서버: {0}</translation>
    </message>
    <message>
        <source>Passes: {0}</source>
        <translation>처리 단계: {0}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Speech model for {0}: {1}</source>
        <translation>{0} 음성 모델: {1}</translation>
    </message>
</context>
<context>
    <name>AuditSection</name>
    <message>
        <source>Audit log</source>
        <translation>감사 로그</translation>
    </message>
    <message>
        <source>Who did what, and when. It holds no text from any note.</source>
        <translation>누가 언제 무엇을 했는지 보여 줍니다. 기록의 내용은 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>일시</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>등록번호</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>Who heard this note?</source>
        <translation>이 기록을 들은 사람</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>더 최근</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>더 이전</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>필터 초기화</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Every row that matches is in {0}. The file has patient IDs, and is not encrypted.</source>
        <translation>조건에 맞는 모든 행을 {0}에 저장했습니다. 이 파일에는 등록번호가 들어 있으며 암호화되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>모든 사용자</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>모든 작업</translation>
    </message>
    <message>
        <source>Note number</source>
        <translation>기록 번호</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>To</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <translation>조건에 맞는 로그가 없습니다.</translation>
    </message>
    <message>
        <source>Rows {0} to {1}</source>
        <translation>{0}~{1}행</translation>
    </message>
    <message>
        <source>Checking every row…</source>
        <translation>모든 행을 검사하는 중…</translation>
    </message>
    <message>
        <source>The log is intact. Rows: {0}. The last row&apos;s hash starts with {1}.</source>
        <translation>로그에 이상이 없습니다. 행 수: {0}. 마지막 행의 해시 앞부분: {1}.</translation>
    </message>
    <message>
        <source>Export the audit log</source>
        <translation>감사 로그 내보내기</translation>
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
        <translation>간호사</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>용어 담당자</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>관리자</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>청취</translation>
    </message>
    <message>
        <source>Listened</source>
        <translation>청취</translation>
    </message>
    <message>
        <source>Reading and searching</source>
        <translation>열람 및 검색</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>열람</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Writing and signing</source>
        <translation>작성 및 서명</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>결정</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>서명</translation>
    </message>
    <message>
        <source>Added an addendum</source>
        <translation>추가기록 작성</translation>
    </message>
    <message>
        <source>Moved the note</source>
        <translation>기록 이동</translation>
    </message>
    <message>
        <source>Changed the event&apos;s time</source>
        <translation>발생 일시 변경</translation>
    </message>
    <message>
        <source>Copies and exports</source>
        <translation>복사 및 내보내기</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Exported the audit log</source>
        <translation>감사 로그 내보내기</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Erasures and holds</source>
        <translation>삭제 및 보존 지정</translation>
    </message>
    <message>
        <source>Erased the audio</source>
        <translation>녹음 삭제</translation>
    </message>
    <message>
        <source>Erased the note</source>
        <translation>기록 삭제</translation>
    </message>
    <message>
        <source>Placed a hold</source>
        <translation>보존 지정</translation>
    </message>
    <message>
        <source>Released a hold</source>
        <translation>보존 해제</translation>
    </message>
    <message>
        <source>Sign-ins</source>
        <translation>로그인</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>로그인</translation>
    </message>
    <message>
        <source>Failed sign-in</source>
        <translation>로그인 실패</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>로그아웃</translation>
    </message>
    <message>
        <source>Used the recovery code</source>
        <translation>복구 코드 사용</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>관리</translation>
    </message>
    <message>
        <source>Added an account</source>
        <translation>계정 추가</translation>
    </message>
    <message>
        <source>Changed an account</source>
        <translation>계정 변경</translation>
    </message>
    <message>
        <source>Changed a password</source>
        <translation>비밀번호 변경</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>설정 변경</translation>
    </message>
    <message>
        <source>Changed the dictionary</source>
        <translation>사전 변경</translation>
    </message>
    <message>
        <source>Imported a ward list</source>
        <translation>병동 환자 명단 가져오기</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>삭제됨</translation>
    </message>
</context>
<context>
    <name>BackupSection</name>
    <message>
        <source>Backup</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>A backup is one file with every note, recording and account, and the ward&apos;s dictionary. Notes and recordings stay encrypted in it. Keep it on another disk.</source>
        <translation>백업은 모든 기록, 녹음, 계정과 병동 사전을 담은 파일 하나입니다. 기록과 녹음은 백업 안에서도 암호화되어 있습니다. 다른 디스크에 보관하십시오.</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>지금 백업…</translation>
    </message>
    <message>
        <source>Verify the workspace</source>
        <translation>작업 공간 검증</translation>
    </message>
    <message>
        <source>It needs an administrator&apos;s password or the recovery code. It checks the backup, says how many later notes would be lost, and asks before it changes anything.</source>
        <translation>관리자 비밀번호나 복구 코드가 필요합니다. 백업을 검사하고, 백업 이후의 기록이 몇 건 사라지는지 알린 뒤, 변경하기 전에 확인을 받습니다.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Close Wardnote, then run this with the backup in place of FILE</source>
        <translation>Wardnote를 닫은 뒤, FILE 자리에 백업 파일을 넣어 다음 명령을 실행하십시오</translation>
    </message>
    <message>
        <source>Backed up to {0}</source>
        <translation>{0}에 백업했습니다</translation>
    </message>
    <message>
        <source>Backing up. You can go on working.</source>
        <translation>백업 중입니다. 작업을 계속해도 됩니다.</translation>
    </message>
    <message>
        <source>Last backup: {0}, by {1}</source>
        <translation>마지막 백업: {0}, 실행자 {1}</translation>
    </message>
    <message>
        <source>No backup has been made yet.</source>
        <translation>아직 백업한 적이 없습니다.</translation>
    </message>
    <message>
        <source>Wardnote backup (*{0})</source>
        <translation>Wardnote 백업 (*{0})</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>백업 저장</translation>
    </message>
    <message>
        <source>Nothing is damaged or changed. Signed notes: {0}. Rows of the audit log: {1}.</source>
        <translation>손상되거나 변경된 것이 없습니다. 서명된 기록: {0}건. 감사 로그: {1}행.</translation>
    </message>
    <message>
        <source>Verifying. You can go on working.</source>
        <translation>검증 중입니다. 작업을 계속해도 됩니다.</translation>
    </message>
</context>
<context>
    <name>BrowseTab</name>
    <message>
        <source>Search by term, heard form or sound</source>
        <translation>용어, 인식된 표기 또는 발음으로 검색</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>사전 검색</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>모든 언어</translation>
    </message>
    <message>
        <source>Which entries</source>
        <translation>항목 범위</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>모든 항목</translation>
    </message>
    <message>
        <source>The ward&apos;s</source>
        <translation>병동 항목</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>기본 제공</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>폐기됨</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>인식된 표기</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>기록할 표기</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Try a sentence, as the recogniser would write it</source>
        <translation>음성 인식기가 받아쓸 형태로 문장을 입력해 보십시오</translation>
    </message>
    <message>
        <source>Try a sentence</source>
        <translation>문장 시험</translation>
    </message>
    <message>
        <source>Retired {0}.</source>
        <translation>폐기했습니다: {0}.</translation>
    </message>
    <message>
        <source>Restored {0}.</source>
        <translation>복원했습니다: {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The first {0}</source>
        <translation>처음 {0}건</translation>
    </message>
    <message>
        <source>{0} found</source>
        <translation>검색 결과 {0}건</translation>
    </message>
    <message>
        <source>sure</source>
        <translation>확실</translation>
    </message>
    <message>
        <source>check</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>Nothing would be proposed.</source>
        <translation>제안할 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>CheckupSheet</name>
    <message>
        <source>Microphone</source>
        <translation>마이크</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>디스크</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>Input method</source>
        <translation>입력기</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>데이터베이스</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>주의</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>이 컴퓨터 점검</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 점검</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Checking. Say a few words into the microphone.</source>
        <translation>점검 중입니다. 마이크에 몇 마디 말해 보십시오.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>점검 중…</translation>
    </message>
    <message>
        <source>Problems to fix: {0}</source>
        <translation>해결할 문제: {0}</translation>
    </message>
    <message>
        <source>Wardnote can run. Warnings to read: {0}</source>
        <translation>Wardnote를 사용할 수 있습니다. 확인할 주의 사항: {0}</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>문제가 발견되지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Dictionary</source>
        <translation>사전</translation>
    </message>
    <message>
        <source>{0} is needed for typing. Choose a function key, or hold Ctrl or Alt.</source>
        <translation>{0} 키는 글자 입력에 필요합니다. 기능 키를 선택하거나 Ctrl 또는 Alt와 함께 누르십시오.</translation>
    </message>
    <message>
        <source>{0} is already the key for “{1}”. Change that one first.</source>
        <translation>{0} 키는 이미 “{1}”에 지정되어 있습니다. 그 단축키를 먼저 변경하십시오.</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>구술</translation>
    </message>
    <message>
        <source>Record, or stop recording</source>
        <translation>녹음 시작/종료</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>일시 정지/재개</translation>
    </message>
    <message>
        <source>Dictate more</source>
        <translation>이어서 구술</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Next suggestion</source>
        <translation>다음 제안</translation>
    </message>
    <message>
        <source>Previous suggestion</source>
        <translation>이전 제안</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Leave as heard</source>
        <translation>들린 대로 유지</translation>
    </message>
    <message>
        <source>Take the first choice</source>
        <translation>첫 번째 후보 선택</translation>
    </message>
    <message>
        <source>Take the second choice</source>
        <translation>두 번째 후보 선택</translation>
    </message>
    <message>
        <source>Take the third choice</source>
        <translation>세 번째 후보 선택</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>직접 입력</translation>
    </message>
    <message>
        <source>Accept all sure</source>
        <translation>확실한 제안 모두 수락</translation>
    </message>
    <message>
        <source>Leave the rest as heard</source>
        <translation>나머지 들린 대로 유지</translation>
    </message>
    <message>
        <source>List refused edits</source>
        <translation>차단된 수정 보기</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>듣기</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>듣기</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>빠르게 재생</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>느리게 재생</translation>
    </message>
    <message>
        <source>I have checked this</source>
        <translation>확인 완료</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>다음 표시</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>간호기록</translation>
    </message>
    <message>
        <source>Sign and copy</source>
        <translation>서명 후 복사</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>비식별 사본</translation>
    </message>
    <message>
        <source>Import audio</source>
        <translation>녹음 가져오기</translation>
    </message>
    <message>
        <source>Next note</source>
        <translation>다음 기록</translation>
    </message>
    <message>
        <source>Previous note</source>
        <translation>이전 기록</translation>
    </message>
    <message>
        <source>Stop or resume transcribing</source>
        <translation>텍스트 변환 중지/재개</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>언어 변경</translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation>기록 검색</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>기록 필터</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>이 기록</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>추가기록 작성</translation>
    </message>
    <message>
        <source>History</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>발생 일시</translation>
    </message>
    <message>
        <source>Move to another patient</source>
        <translation>다른 환자로 이동</translation>
    </message>
    <message>
        <source>Hold or release</source>
        <translation>보존 지정/해제</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>대화</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>역할 확정</translation>
    </message>
    <message>
        <source>Change roles</source>
        <translation>역할 변경</translation>
    </message>
    <message>
        <source>Change speaker</source>
        <translation>화자 변경</translation>
    </message>
    <message>
        <source>Split turn</source>
        <translation>발화 나누기</translation>
    </message>
    <message>
        <source>Merge with previous</source>
        <translation>앞 발화와 병합</translation>
    </message>
    <message>
        <source>Copy turns</source>
        <translation>발화 복사</translation>
    </message>
    <message>
        <source>Skip finding speakers</source>
        <translation>화자 구분 건너뛰기</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Dismiss or retire</source>
        <translation>제외/폐기</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>중의적</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>제외 항목 보기</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Hear next</source>
        <translation>다음 듣기</translation>
    </message>
    <message>
        <source>Open note</source>
        <translation>기록 열기</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>Copyable</name>
    <message>
        <source>Nothing was copied. {0}</source>
        <translation>아무것도 복사되지 않았습니다. {0}</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A complete unit after a number.</source>
        <translation>숫자 뒤에 온 완전한 단위입니다.</translation>
    </message>
    <message>
        <source>A dose or an amount.</source>
        <translation>용량 또는 수량입니다.</translation>
    </message>
    <message>
        <source>A draft needs no addendum.</source>
        <translation>초안에는 추가기록이 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>A drug name.</source>
        <translation>약품명입니다.</translation>
    </message>
    <message>
        <source>A negation.</source>
        <translation>부정 표현입니다.</translation>
    </message>
    <message>
        <source>A note can hold {0} hours at most.</source>
        <translation>기록 하나에는 최대 {0}시간까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>A note needs both the patient&apos;s name and ID.</source>
        <translation>기록에는 환자명과 등록번호가 모두 필요합니다.</translation>
    </message>
    <message>
        <source>A part of the note was too long for the LLM.</source>
        <translation>기록의 일부가 LLM이 처리하기에 너무 길었습니다.</translation>
    </message>
    <message>
        <source>A rollback cannot be rolled back.</source>
        <translation>되돌리기는 다시 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>A side.</source>
        <translation>좌우 표현입니다.</translation>
    </message>
    <message>
        <source>A signed note cannot be changed.</source>
        <translation>서명된 기록은 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>A signed note cannot be discarded.</source>
        <translation>서명된 기록은 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>A word on its own, not heard clearly.</source>
        <translation>따로 떨어진 한 단어이며, 명확하게 들리지 않았습니다.</translation>
    </message>
    <message>
        <source>Add an addendum.</source>
        <translation>추가기록을 작성하십시오.</translation>
    </message>
    <message>
        <source>An addendum needs its text and a reason.</source>
        <translation>추가기록에는 내용과 사유가 필요합니다.</translation>
    </message>
    <message>
        <source>An administrator must release it first.</source>
        <translation>관리자가 먼저 보존을 해제해야 합니다.</translation>
    </message>
    <message>
        <source>An edit of more than {0} characters is a rewrite.</source>
        <translation>{0}자를 넘는 수정은 새로 쓴 것으로 봅니다.</translation>
    </message>
    <message>
        <source>Ask an administrator.</source>
        <translation>관리자에게 문의하십시오.</translation>
    </message>
    <message>
        <source>Ask another administrator to do this, so that the ward always has one.</source>
        <translation>병동에 항상 관리자가 있어야 하므로, 이 작업은 다른 관리자에게 요청하십시오.</translation>
    </message>
    <message>
        <source>Background work failed ({0} in {1}).</source>
        <translation>백그라운드 작업에 실패했습니다({1}에서 {0} 발생).</translation>
    </message>
    <message>
        <source>Cannot use {0}:</source>
        <translation>{0}을(를) 사용할 수 없습니다:</translation>
    </message>
    <message>
        <source>Cannot write to {0}:</source>
        <translation>{0}에 쓸 수 없습니다:</translation>
    </message>
    <message>
        <source>Change its text.</source>
        <translation>내용을 직접 수정하십시오.</translation>
    </message>
    <message>
        <source>Check the name and the ID.</source>
        <translation>환자명과 등록번호를 확인하십시오.</translation>
    </message>
    <message>
        <source>Check what is missing.</source>
        <translation>빠진 내용을 확인하십시오.</translation>
    </message>
    <message>
        <source>Check who said it.</source>
        <translation>누가 말했는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>Confirm who is speaking first.</source>
        <translation>먼저 누가 말하는지 확정하십시오.</translation>
    </message>
    <message>
        <source>Connect one and try again.</source>
        <translation>연결한 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Delete it, then choose again with: wardnote models use NAME</source>
        <translation>이 파일을 삭제한 뒤 다음 명령으로 다시 선택하십시오: wardnote models use NAME</translation>
    </message>
    <message>
        <source>Delete that folder and install it again.</source>
        <translation>해당 폴더를 삭제하고 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Doubtful places still to check: {0}.</source>
        <translation>아직 확인하지 않은 의심 부분: {0}곳.</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Enter your name.</source>
        <translation>본인의 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Finding the speakers stopped unexpectedly.</source>
        <translation>화자 구분이 예기치 않게 중단되었습니다.</translation>
    </message>
    <message>
        <source>Finding the speakers was cancelled.</source>
        <translation>화자 구분이 취소되었습니다.</translation>
    </message>
    <message>
        <source>Give the reason for moving a signed note.</source>
        <translation>서명된 기록을 이동하는 사유를 입력하십시오.</translation>
    </message>
    <message>
        <source>IU is misread as IV or 10.</source>
        <translation>IU는 IV나 10으로 잘못 읽힐 수 있습니다.</translation>
    </message>
    <message>
        <source>If it is open in another program, close it.</source>
        <translation>다른 프로그램에서 열려 있다면 닫으십시오.</translation>
    </message>
    <message>
        <source>If the point is missed, .5 reads as 5.</source>
        <translation>소수점을 놓치면 .5가 5로 읽힙니다.</translation>
    </message>
    <message>
        <source>If the point is missed, 1.0 reads as 10.</source>
        <translation>소수점을 놓치면 1.0이 10으로 읽힙니다.</translation>
    </message>
    <message>
        <source>In the dictionary.</source>
        <translation>사전에 있는 용어입니다.</translation>
    </message>
    <message>
        <source>Is it running?</source>
        <translation>실행 중인지 확인하십시오.</translation>
    </message>
    <message>
        <source>It adds a number.</source>
        <translation>숫자를 추가하는 수정입니다.</translation>
    </message>
    <message>
        <source>It adds or drops a word.</source>
        <translation>단어를 추가하거나 빼는 수정입니다.</translation>
    </message>
    <message>
        <source>It adds, drops or changes content.</source>
        <translation>내용을 추가하거나 빼거나 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It cannot recognise speech.</source>
        <translation>음성 인식은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>It changes a hesitation.</source>
        <translation>머뭇거리는 말을 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes a negation, side, route or time.</source>
        <translation>부정 표현, 좌우, 투여 경로 또는 시간을 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes a number, unit, negation, side, route or time.</source>
        <translation>숫자, 단위, 부정 표현, 좌우, 투여 경로 또는 시간을 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes a number.</source>
        <translation>숫자를 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes a part of a valid term.</source>
        <translation>올바른 용어의 일부를 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes a unit.</source>
        <translation>단위를 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It changes only case or spacing.</source>
        <translation>대소문자나 띄어쓰기만 바꾸는 수정입니다.</translation>
    </message>
    <message>
        <source>It could turn a term into its opposite, such as hypo into hyper.</source>
        <translation>hypo가 hyper로 바뀌는 것처럼 용어의 뜻이 반대가 될 수 있습니다.</translation>
    </message>
    <message>
        <source>It does not sound like what was heard.</source>
        <translation>들린 말과 발음이 비슷하지 않습니다.</translation>
    </message>
    <message>
        <source>It drops a prefix that negates.</source>
        <translation>부정 접두사를 빼는 수정입니다.</translation>
    </message>
    <message>
        <source>It ends at {0}.</source>
        <translation>녹음은 {0}에서 끝납니다.</translation>
    </message>
    <message>
        <source>It is only a part of the word.</source>
        <translation>단어의 일부일 뿐입니다.</translation>
    </message>
    <message>
        <source>It is the name of a patient or a colleague.</source>
        <translation>환자나 동료의 이름입니다.</translation>
    </message>
    <message>
        <source>It joins or splits a prefix that negates.</source>
        <translation>부정 접두사를 붙여 쓰거나 띄어 쓰는 수정입니다.</translation>
    </message>
    <message>
        <source>It rewrites a number or a unit.</source>
        <translation>숫자나 단위를 고쳐 쓰는 수정입니다.</translation>
    </message>
    <message>
        <source>It says the same in other letters.</source>
        <translation>같은 말을 다른 글자로 적은 것입니다.</translation>
    </message>
    <message>
        <source>It sounds like this.</source>
        <translation>발음이 이 용어와 비슷합니다.</translation>
    </message>
    <message>
        <source>It takes away a part of the body or a symptom.</source>
        <translation>신체 부위나 증상을 없애는 수정입니다.</translation>
    </message>
    <message>
        <source>Keep only what they meant.</source>
        <translation>의도한 내용만 남기십시오.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>다시 확인하십시오.</translation>
    </message>
    <message>
        <source>Make the change again instead.</source>
        <translation>대신 같은 변경을 다시 하십시오.</translation>
    </message>
    <message>
        <source>Memory may be short.</source>
        <translation>메모리가 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>More text has just arrived.</source>
        <translation>방금 텍스트가 추가되었습니다.</translation>
    </message>
    <message>
        <source>Morphine and magnesium are mistaken for each other.</source>
        <translation>Morphine과 magnesium은 서로 혼동될 수 있습니다.</translation>
    </message>
    <message>
        <source>No LLM is chosen.</source>
        <translation>선택된 LLM이 없습니다.</translation>
    </message>
    <message>
        <source>No listed abbreviation has these letters.</source>
        <translation>등록된 약어 중에 이 철자와 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>No microphone was found</source>
        <translation>마이크를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>장치에 남은 공간이 없습니다</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>파일 또는 폴더가 없습니다</translation>
    </message>
    <message>
        <source>Nobody has approved this yet.</source>
        <translation>아직 아무도 승인하지 않았습니다.</translation>
    </message>
    <message>
        <source>Nothing can be played: no speaker or headphones were found.</source>
        <translation>재생할 수 없습니다. 스피커나 헤드폰을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing was erased:</source>
        <translation>아무것도 삭제되지 않았습니다:</translation>
    </message>
    <message>
        <source>Nothing was heard, so there is no passage to score.</source>
        <translation>들린 내용이 없어 평가할 구간이 없습니다.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local model.</source>
        <translation>Ollama가 {0}에서 응답하며, 로컬 모델은 {1}개입니다.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local models.</source>
        <translation>Ollama가 {0}에서 응답하며, 로컬 모델은 {1}개입니다.</translation>
    </message>
    <message>
        <source>Ollama does not answer at {0}.</source>
        <translation>Ollama가 {0}에서 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>Format the column as Text and type it again.</source>
        <translation>열 서식을 텍스트로 바꾸고 다시 입력하십시오.</translation>
    </message>
    <message>
        <source>A note can have at most 1,000,000 characters.</source>
        <translation>기록은 최대 1,000,000자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A part of {0} is damaged.</source>
        <translation>{0}의 일부가 손상되었습니다.</translation>
    </message>
    <message>
        <source>A patient needs both a name and an ID.</source>
        <translation>환자마다 이름과 등록번호가 모두 필요합니다.</translation>
    </message>
    <message>
        <source>A recording was erased during the export, so no corpus was made.</source>
        <translation>내보내는 동안 녹음이 삭제되어 말뭉치를 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned an ID or a bed into {0}.</source>
        <translation>스프레드시트가 등록번호나 병상을 {0}(으)로 바꿨습니다.</translation>
    </message>
    <message>
        <source>A spreadsheet may have dropped their leading zeros.</source>
        <translation>스프레드시트가 앞자리의 0을 없앴을 수 있습니다.</translation>
    </message>
    <message>
        <source>Add memory, or use the speech model “small”, which needs less.</source>
        <translation>메모리를 늘리거나, 메모리가 덜 필요한 음성 모델 “small”을 사용하십시오.</translation>
    </message>
    <message>
        <source>Add the language in the system&apos;s settings, then start Wardnote again.</source>
        <translation>시스템 설정에서 해당 언어를 추가한 뒤 Wardnote를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Another backup, restore or check is under way.</source>
        <translation>다른 백업, 복원 또는 검증이 진행 중입니다.</translation>
    </message>
    <message>
        <source>Ask an administrator to restore a backup.</source>
        <translation>관리자에게 백업 복원을 요청하십시오.</translation>
    </message>
    <message>
        <source>Both databases, the audit chain and every signed note are whole.</source>
        <translation>두 데이터베이스, 감사 로그, 서명된 모든 기록이 온전합니다.</translation>
    </message>
    <message>
        <source>Cannot restore: {0}:</source>
        <translation>복원할 수 없습니다: {0}:</translation>
    </message>
    <message>
        <source>Check again when no note is being transcribed and there is memory to spare.</source>
        <translation>변환 중인 기록이 없고 메모리에 여유가 있을 때 다시 점검하십시오.</translation>
    </message>
    <message>
        <source>Check its mute switch and the system&apos;s input volume, then speak while you check again.</source>
        <translation>음소거 스위치와 시스템 입력 음량을 확인한 뒤, 말하면서 다시 점검하십시오.</translation>
    </message>
    <message>
        <source>Check the ID.</source>
        <translation>등록번호를 확인하십시오.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>그 안의 파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>Choose a new name for the corpus.</source>
        <translation>말뭉치의 새 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>Close other programs to free memory.</source>
        <translation>다른 프로그램을 닫아 메모리를 확보하십시오.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>다른 프로그램을 닫으십시오.</translation>
    </message>
    <message>
        <source>Copy its folder to this computer and run “wardnote models add FOLDER --name {0}”.</source>
        <translation>모델 폴더를 이 컴퓨터에 복사한 뒤 “wardnote models add FOLDER --name {0}” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Delete that folder and install the model again.</source>
        <translation>그 폴더를 삭제하고 모델을 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Dictation works without it.</source>
        <translation>없어도 구술은 가능합니다.</translation>
    </message>
    <message>
        <source>Enter the patient&apos;s name.</source>
        <translation>환자명을 입력하십시오.</translation>
    </message>
    <message>
        <source>Free some space, or have an administrator shorten the period for keeping audio.</source>
        <translation>공간을 확보하거나, 관리자에게 녹음 보관 기간 단축을 요청하십시오.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>공간을 확보한 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>French and English need neither.</source>
        <translation>프랑스어와 영어에는 둘 다 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Give this system account the right to change it.</source>
        <translation>이 시스템 계정에 변경 권한을 부여하십시오.</translation>
    </message>
    <message>
        <source>Give this system account the right to write there, or set WARDNOTE_HOME to another folder.</source>
        <translation>이 시스템 계정에 쓰기 권한을 부여하거나 WARDNOTE_HOME을 다른 폴더로 지정하십시오.</translation>
    </message>
    <message>
        <source>IBus is running, but Wardnote is not set to use it.</source>
        <translation>IBus가 실행 중이지만 Wardnote가 이를 사용하도록 설정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>If it is plugged in, check that the system lets programs use the microphone.</source>
        <translation>연결되어 있다면 시스템에서 프로그램의 마이크 사용을 허용했는지 확인하십시오.</translation>
    </message>
    <message>
        <source>If that does not help, install the model again.</source>
        <translation>그래도 해결되지 않으면 모델을 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>If this persists, copy the workspace&apos;s folder, then have an administrator restore a backup.</source>
        <translation>문제가 계속되면 작업 공간 폴더를 복사해 둔 뒤 관리자에게 백업 복원을 요청하십시오.</translation>
    </message>
    <message>
        <source>Install Wardnote again.</source>
        <translation>Wardnote를 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Install that version.</source>
        <translation>해당 버전을 설치하십시오.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-cjk, then start Wardnote again.</source>
        <translation>시스템 패키지 fonts-noto-cjk를 설치한 뒤 Wardnote를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-core, then start Wardnote again.</source>
        <translation>시스템 패키지 fonts-noto-core를 설치한 뒤 Wardnote를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Install the system package libportaudio2.</source>
        <translation>시스템 패키지 libportaudio2를 설치하십시오.</translation>
    </message>
    <message>
        <source>It needs twice the workspace&apos;s size for a moment.</source>
        <translation>일시적으로 작업 공간 크기의 두 배만큼 공간이 필요합니다.</translation>
    </message>
    <message>
        <source>Keep the backup outside the workspace&apos;s folder, on another disk if you can.</source>
        <translation>백업은 작업 공간 폴더 밖에, 가능하면 다른 디스크에 보관하십시오.</translation>
    </message>
    <message>
        <source>Keep the corpus outside the workspace&apos;s folder.</source>
        <translation>말뭉치는 작업 공간 폴더 밖에 보관하십시오.</translation>
    </message>
    <message>
        <source>List one ward.</source>
        <translation>한 병동의 환자만 넣으십시오.</translation>
    </message>
    <message>
        <source>Move that folder away, and restore again.</source>
        <translation>해당 폴더를 다른 곳으로 옮기고 다시 복원하십시오.</translation>
    </message>
    <message>
        <source>Name another, or a new one.</source>
        <translation>다른 계정이나 새 계정의 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Neither IBus nor Fcitx is running.</source>
        <translation>IBus와 Fcitx 모두 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>백업을 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>No corpus was made:</source>
        <translation>말뭉치를 만들지 못했습니다:</translation>
    </message>
    <message>
        <source>No font has Hangul, so Korean shows as boxes.</source>
        <translation>한글 글꼴이 없어 한국어가 네모로 표시됩니다.</translation>
    </message>
    <message>
        <source>No font has all the Vietnamese letters.</source>
        <translation>베트남어 글자를 모두 갖춘 글꼴이 없습니다.</translation>
    </message>
    <message>
        <source>No speaker model is installed.</source>
        <translation>화자 모델이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Not all of {0} was kept.</source>
        <translation>{0}의 일부가 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Notes are still being transcribed.</source>
        <translation>아직 변환 중인 기록이 있습니다.</translation>
    </message>
    <message>
        <source>Nothing that was stored has been lost.</source>
        <translation>이미 저장된 내용은 손실되지 않았습니다.</translation>
    </message>
    <message>
        <source>Ollama is installed, and was not contacted.</source>
        <translation>Ollama가 설치되어 있으며, 접속은 하지 않았습니다.</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>Ollama가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Only a conversation has consent to withdraw.</source>
        <translation>동의 철회는 대화 기록에만 해당합니다.</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>간호사 계정만 기록을 다룰 수 있습니다.</translation>
    </message>
    <message>
        <source>Only an administrator can do that.</source>
        <translation>관리자만 할 수 있는 작업입니다.</translation>
    </message>
    <message>
        <source>Only an administrator can restore a backup.</source>
        <translation>관리자만 백업을 복원할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only an annotator can work on the dictionary.</source>
        <translation>용어 담당자만 사전을 관리할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only conversations need one.</source>
        <translation>대화에만 필요합니다.</translation>
    </message>
    <message>
        <source>Only its author can discard a draft.</source>
        <translation>초안은 작성자만 삭제할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only part of the unit was said.</source>
        <translation>단위의 일부만 말했습니다.</translation>
    </message>
    <message>
        <source>Or use the recovery code.</source>
        <translation>또는 복구 코드를 사용하십시오.</translation>
    </message>
    <message>
        <source>Other drugs sound much like this one.</source>
        <translation>발음이 매우 비슷한 다른 약품이 있습니다.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>접근 권한이 없습니다</translation>
    </message>
    <message>
        <source>Playback stopped: the speaker or headphones are no longer available.</source>
        <translation>재생이 중지되었습니다. 스피커나 헤드폰을 더 이상 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Plug it in again, and close any other program that uses it.</source>
        <translation>다시 연결하고, 마이크를 사용하는 다른 프로그램을 닫으십시오.</translation>
    </message>
    <message>
        <source>Plug it in, or choose another in Settings.</source>
        <translation>마이크를 연결하거나 설정에서 다른 마이크를 선택하십시오.</translation>
    </message>
    <message>
        <source>Put a zero before the point.</source>
        <translation>소수점 앞에 0을 쓰십시오.</translation>
    </message>
    <message>
        <source>Put it back from a backup, or move that folder away to start anew.</source>
        <translation>백업에서 복원하거나, 새로 시작하려면 해당 폴더를 다른 곳으로 옮기십시오.</translation>
    </message>
    <message>
        <source>Put it back, or restore a backup.</source>
        <translation>제자리에 되돌려 놓거나 백업을 복원하십시오.</translation>
    </message>
    <message>
        <source>Put the caret inside a turn, where the next person starts to speak.</source>
        <translation>발화 안에서 다음 사람이 말하기 시작하는 위치에 커서를 놓으십시오.</translation>
    </message>
    <message>
        <source>QD and QOD are mistaken for each other and for QID.</source>
        <translation>QD와 QOD는 서로 혼동되거나 QID와 혼동될 수 있습니다.</translation>
    </message>
    <message>
        <source>Read it, then sign.</source>
        <translation>읽은 뒤 서명하십시오.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>읽기 전용 파일 시스템입니다</translation>
    </message>
    <message>
        <source>Recognisers invent this phrase when nobody speaks.</source>
        <translation>아무도 말하지 않을 때 음성 인식기가 지어내는 문구입니다.</translation>
    </message>
    <message>
        <source>Recording stopped at {0}.</source>
        <translation>녹음이 {0}에서 중지되었습니다.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>백업을 복원하십시오.</translation>
    </message>
    <message>
        <source>Restore it into an empty folder.</source>
        <translation>빈 폴더에 복원하십시오.</translation>
    </message>
    <message>
        <source>Reviewers often reject this.</source>
        <translation>검토자가 자주 거부하는 제안입니다.</translation>
    </message>
    <message>
        <source>Roll the later change back first.</source>
        <translation>나중의 변경을 먼저 되돌리십시오.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log has been changed.</source>
        <translation>감사 로그의 {0}행이 변경되었습니다.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log is missing.</source>
        <translation>감사 로그의 {0}행이 없습니다.</translation>
    </message>
    <message>
        <source>Run “wardnote models get {0}”.</source>
        <translation>“wardnote models get {0}” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Run: wardnote models get community-1</source>
        <translation>실행할 명령: wardnote models get community-1</translation>
    </message>
    <message>
        <source>Run: wardnote models {0}</source>
        <translation>실행할 명령: wardnote models {0}</translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <translation>.xlsx 형식으로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>Save it again as CSV UTF-8.</source>
        <translation>CSV UTF-8 형식으로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>Save it again.</source>
        <translation>다시 저장하십시오.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or CSV.</source>
        <translation>.xlsx 또는 CSV 형식으로 저장하십시오.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>CSV로 저장하십시오.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>UTF-8 형식으로 저장하십시오.</translation>
    </message>
    <message>
        <source>Save the list as .xlsx or as CSV UTF-8.</source>
        <translation>명단을 .xlsx 또는 CSV UTF-8 형식으로 저장하십시오.</translation>
    </message>
    <message>
        <source>Set WARDNOTE_HOME to choose the folder.</source>
        <translation>WARDNOTE_HOME으로 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>Some IDs are shorter than the others, such as {0}.</source>
        <translation>일부 등록번호가 다른 번호보다 짧습니다(예: {0}).</translation>
    </message>
    <message>
        <source>Something went wrong ({0}).</source>
        <translation>문제가 발생했습니다({0}).</translation>
    </message>
    <message>
        <source>Sound arrives from the microphone.</source>
        <translation>마이크에서 소리가 들어옵니다.</translation>
    </message>
    <message>
        <source>Speakers were not told apart, because no speaker model is installed.</source>
        <translation>화자 모델이 설치되어 있지 않아 화자를 구분하지 않았습니다.</translation>
    </message>
    <message>
        <source>Speech was heard here, but no words were recognised.</source>
        <translation>여기서 말소리가 들렸지만 인식된 단어가 없습니다.</translation>
    </message>
    <message>
        <source>Spelled-out letters.</source>
        <translation>철자를 한 글자씩 말한 것입니다.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>파일을 나누십시오.</translation>
    </message>
    <message>
        <source>Start Ollama, and check the address and the model&apos;s name.</source>
        <translation>Ollama를 시작하고 주소와 모델 이름을 확인하십시오.</translation>
    </message>
    <message>
        <source>Start Wardnote with QT_IM_MODULE=ibus.</source>
        <translation>QT_IM_MODULE=ibus로 Wardnote를 시작하십시오.</translation>
    </message>
    <message>
        <source>Stop the recording first.</source>
        <translation>먼저 녹음을 종료하십시오.</translation>
    </message>
    <message>
        <source>Stop the recording that is under way first.</source>
        <translation>진행 중인 녹음을 먼저 종료하십시오.</translation>
    </message>
    <message>
        <source>Subtitles need times, and some of this text was not dictated.</source>
        <translation>자막에는 시간 정보가 필요하지만, 이 텍스트의 일부는 구술한 것이 아닙니다.</translation>
    </message>
    <message>
        <source>Suggestions still to accept or reject: {0}.</source>
        <translation>아직 수락하거나 거부하지 않은 제안: {0}건.</translation>
    </message>
    <message>
        <source>Switch it, and enter the ID again.</source>
        <translation>입력 언어를 전환하고 등록번호를 다시 입력하십시오.</translation>
    </message>
    <message>
        <source>Switch to IBus, or with Fcitx 5 start Wardnote with QT_IM_MODULE=ibus and IBUS_USE_PORTAL=1.</source>
        <translation>IBus로 바꾸거나, Fcitx 5에서는 QT_IM_MODULE=ibus와 IBUS_USE_PORTAL=1로 Wardnote를 시작하십시오.</translation>
    </message>
    <message>
        <source>The ID {0} belongs to {1}.</source>
        <translation>등록번호 {0}은(는) {1} 환자의 번호입니다.</translation>
    </message>
    <message>
        <source>The ID {0} differs from {1}, which belongs to {2}, only by leading zeros.</source>
        <translation>등록번호 {0}은(는) {2} 환자의 등록번호 {1}과(와) 앞자리의 0만 다릅니다.</translation>
    </message>
    <message>
        <source>The ID {0} is listed twice, with different beds.</source>
        <translation>등록번호 {0}이(가) 서로 다른 병상으로 두 번 들어 있습니다.</translation>
    </message>
    <message>
        <source>The LLM answered about the wrong speakers.</source>
        <translation>LLM이 엉뚱한 화자에 대해 응답했습니다.</translation>
    </message>
    <message>
        <source>The LLM gave an answer that could not be read.</source>
        <translation>LLM의 응답을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The LLM listed more names than the note can hold.</source>
        <translation>LLM이 기록에 들어 있을 수 있는 것보다 많은 이름을 나열했습니다.</translation>
    </message>
    <message>
        <source>The LLM says: {0}.</source>
        <translation>LLM 의견: {0}.</translation>
    </message>
    <message>
        <source>The LLM takes this for a mishearing.</source>
        <translation>LLM은 이 부분이 잘못 인식되었다고 봅니다.</translation>
    </message>
    <message>
        <source>The LLM took too long to answer.</source>
        <translation>LLM의 응답 시간이 초과되었습니다.</translation>
    </message>
    <message>
        <source>The LLM&apos;s address must be a host and a port, such as 127.0.0.1:11434.</source>
        <translation>LLM 주소는 호스트와 포트로 입력해야 합니다(예: 127.0.0.1:11434).</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer was cut short.</source>
        <translation>LLM의 응답이 중간에 끊겼습니다.</translation>
    </message>
    <message>
        <source>The app makes one when it first opens.</source>
        <translation>앱을 처음 열 때 만들어집니다.</translation>
    </message>
    <message>
        <source>The audio fits this best.</source>
        <translation>녹음된 소리와 가장 잘 맞습니다.</translation>
    </message>
    <message>
        <source>The audio is not fully transcribed yet.</source>
        <translation>녹음의 텍스트 변환이 아직 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>백업을 복원할 수 없습니다.</translation>
    </message>
    <message>
        <source>The backup may be another workspace&apos;s.</source>
        <translation>다른 작업 공간의 백업일 수 있습니다.</translation>
    </message>
    <message>
        <source>The computer may be short of memory.</source>
        <translation>컴퓨터의 메모리가 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>The computer was too busy and missed some sound, first near {0}.</source>
        <translation>컴퓨터 과부하로 일부 소리가 누락되었습니다. 처음 누락된 곳은 {0} 부근입니다.</translation>
    </message>
    <message>
        <source>The connection to Ollama broke.</source>
        <translation>Ollama 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>The demo has no accounts.</source>
        <translation>데모에는 계정이 없습니다.</translation>
    </message>
    <message>
        <source>The demo saves nothing, so it has nothing to back up or verify.</source>
        <translation>데모는 아무것도 저장하지 않으므로 백업하거나 검증할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s helper stopped.</source>
        <translation>사전 보조 프로세스가 중지되었습니다.</translation>
    </message>
    <message>
        <source>The disk is full, so no backup was made.</source>
        <translation>디스크가 가득 차서 백업하지 못했습니다.</translation>
    </message>
    <message>
        <source>The disk is full, so no corpus was made.</source>
        <translation>디스크가 가득 차서 말뭉치를 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved.</source>
        <translation>디스크가 가득 차서 이 내용을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The disk may be full or failing.</source>
        <translation>디스크가 가득 찼거나 고장일 수 있습니다.</translation>
    </message>
    <message>
        <source>The disk that holds {0} has only {1} GB free.</source>
        <translation>{0} 폴더가 있는 디스크의 여유 공간이 {1} GB뿐입니다.</translation>
    </message>
    <message>
        <source>The edit lies outside the text.</source>
        <translation>수정 위치가 텍스트 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The erasure is not finished: {0}:</source>
        <translation>삭제가 완료되지 않았습니다: {0}:</translation>
    </message>
    <message>
        <source>The export stopped unexpectedly, so no corpus was made.</source>
        <translation>내보내기가 예기치 않게 중단되어 말뭉치를 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>The folder {0} can be written to, with {1} GB free.</source>
        <translation>{0} 폴더에 쓸 수 있으며 여유 공간은 {1} GB입니다.</translation>
    </message>
    <message>
        <source>The key file and the dictionary are whole, and the notes&apos; file is there.</source>
        <translation>키 파일과 사전이 온전하고 기록 파일도 있습니다.</translation>
    </message>
    <message>
        <source>The key file in {0} is lost, and the backup&apos;s key does not open the notes there.</source>
        <translation>{0}의 키 파일이 없어졌고, 백업의 키로는 그곳의 기록을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>The key file {0} cannot be read:</source>
        <translation>키 파일 {0}을(를) 읽을 수 없습니다:</translation>
    </message>
    <message>
        <source>The keyboard&apos;s language has garbled this ID.</source>
        <translation>키보드 입력 언어 때문에 등록번호가 잘못 입력되었습니다.</translation>
    </message>
    <message>
        <source>The language model gave this to another speaker.</source>
        <translation>언어 모델이 이 부분을 다른 화자의 말로 지정했습니다.</translation>
    </message>
    <message>
        <source>The language model&apos;s helper stopped, so it gave no more suggestions.</source>
        <translation>언어 모델 보조 프로세스가 중지되어 더 이상 제안하지 못했습니다.</translation>
    </message>
    <message>
        <source>The microphone gives only silence.</source>
        <translation>마이크에서 아무 소리도 들어오지 않습니다.</translation>
    </message>
    <message>
        <source>The microphone is too loud.</source>
        <translation>마이크 소리가 너무 큽니다.</translation>
    </message>
    <message>
        <source>The microphone opens, but does not keep sending sound.</source>
        <translation>마이크는 열리지만 소리가 계속 들어오지 않습니다.</translation>
    </message>
    <message>
        <source>The microphone was unplugged or stopped working.</source>
        <translation>마이크 연결이 끊겼거나 작동이 멈췄습니다.</translation>
    </message>
    <message>
        <source>The microphone {0} cannot be opened</source>
        <translation>마이크 {0}을(를) 열 수 없습니다</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>이름 또는 비밀번호가 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation>이름 또는 복구 코드가 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>The name {0} has lost letters.</source>
        <translation>이름 {0}의 글자가 깨졌습니다.</translation>
    </message>
    <message>
        <source>The note is already under this patient.</source>
        <translation>이미 이 환자의 기록입니다.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>기록이 비어 있습니다.</translation>
    </message>
    <message>
        <source>The notes themselves are checked when an administrator is signed in.</source>
        <translation>기록 자체는 관리자가 로그인했을 때 점검합니다.</translation>
    </message>
    <message>
        <source>The number of speakers must be 1 or more.</source>
        <translation>화자 수는 1명 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The password needs at least {0} characters.</source>
        <translation>비밀번호는 {0}자 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The recogniser keeps stopping.</source>
        <translation>음성 인식기가 계속 중단됩니다.</translation>
    </message>
    <message>
        <source>The recogniser repeated words here that do not seem to have been said again.</source>
        <translation>여기서 음성 인식기가 단어를 반복했지만, 실제로 다시 말한 것 같지는 않습니다.</translation>
    </message>
    <message>
        <source>The recogniser stopped while it was loading {0}.</source>
        <translation>{0} 모델을 불러오는 중에 음성 인식기가 중단되었습니다.</translation>
    </message>
    <message>
        <source>The record of note {0} does not give the text that was signed.</source>
        <translation>기록 {0}의 저장된 이력이 서명된 내용과 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>The recording was stopped after {0} minutes behind the lock.</source>
        <translation>잠긴 상태로 {0}분이 지나 녹음이 중지되었습니다.</translation>
    </message>
    <message>
        <source>The recording was stopped because someone else signed in.</source>
        <translation>다른 사용자가 로그인하여 녹음이 중지되었습니다.</translation>
    </message>
    <message>
        <source>The recovery code is wrong.</source>
        <translation>복구 코드가 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>The search for names was stopped.</source>
        <translation>이름 찾기가 중지되었습니다.</translation>
    </message>
    <message>
        <source>The speaker corrected themselves.</source>
        <translation>화자가 자신의 말을 정정했습니다.</translation>
    </message>
    <message>
        <source>The speaker model in {0} failed ({1}: {2}).</source>
        <translation>{0}의 화자 모델에서 오류가 발생했습니다({1}: {2}).</translation>
    </message>
    <message>
        <source>The speaker model {0} is installed.</source>
        <translation>화자 모델 {0}이(가) 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>The speakers are still being told apart.</source>
        <translation>아직 화자를 구분하는 중입니다.</translation>
    </message>
    <message>
        <source>The speech model in {0} cannot be loaded.</source>
        <translation>{0}의 음성 모델을 불러올 수 없습니다.</translation>
    </message>
    <message>
        <source>The speech model {0} could not be loaded.</source>
        <translation>음성 모델 {0}을(를) 불러오지 못했습니다.</translation>
    </message>
    <message>
        <source>The speech model {0} is not installed.</source>
        <translation>음성 모델 {0}이(가) 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed and loads.</source>
        <translation>음성 모델 {0}({1})이(가) 설치되어 있고 정상적으로 열립니다.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed but was not tried.</source>
        <translation>음성 모델 {0}({1})이(가) 설치되어 있으나 시험하지 않았습니다.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is not installed.</source>
        <translation>음성 모델 {0}({1})이(가) 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The time of the event is in the future.</source>
        <translation>발생 일시가 현재보다 나중입니다.</translation>
    </message>
    <message>
        <source>The workspace in {0} is gone.</source>
        <translation>{0}의 작업 공간이 사라졌습니다.</translation>
    </message>
    <message>
        <source>There are fonts for Korean and Vietnamese.</source>
        <translation>한국어와 베트남어 글꼴이 있습니다.</translation>
    </message>
    <message>
        <source>There is a workspace in {0} already.</source>
        <translation>{0}에 이미 작업 공간이 있습니다.</translation>
    </message>
    <message>
        <source>There is an account named {0} already.</source>
        <translation>이름이 {0}인 계정이 이미 있습니다.</translation>
    </message>
    <message>
        <source>There is no display here.</source>
        <translation>여기에는 화면이 없습니다.</translation>
    </message>
    <message>
        <source>There is no language {0}.</source>
        <translation>{0}은(는) 지원하지 않는 언어입니다.</translation>
    </message>
    <message>
        <source>There is no sound: the PortAudio library is not installed.</source>
        <translation>소리를 사용할 수 없습니다. PortAudio 라이브러리가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>There is no term.</source>
        <translation>용어가 없습니다.</translation>
    </message>
    <message>
        <source>There is no text yet.</source>
        <translation>아직 텍스트가 없습니다.</translation>
    </message>
    <message>
        <source>There is no turn before this one.</source>
        <translation>이 발화 앞에는 발화가 없습니다.</translation>
    </message>
    <message>
        <source>There is no workspace yet.</source>
        <translation>아직 작업 공간이 없습니다.</translation>
    </message>
    <message>
        <source>These may be ordinary words.</source>
        <translation>일반 단어일 수 있습니다.</translation>
    </message>
    <message>
        <source>They may be another workspace&apos;s.</source>
        <translation>다른 작업 공간의 기록일 수 있습니다.</translation>
    </message>
    <message>
        <source>This account is disabled.</source>
        <translation>사용 중지된 계정입니다.</translation>
    </message>
    <message>
        <source>This computer has {0} GB of memory, with {1} GB free.</source>
        <translation>이 컴퓨터의 메모리는 {0} GB이며 {1} GB가 남아 있습니다.</translation>
    </message>
    <message>
        <source>This correction was made in an earlier note.</source>
        <translation>이전 기록에서 이렇게 수정한 적이 있습니다.</translation>
    </message>
    <message>
        <source>This desktop uses Fcitx, through which Korean and Vietnamese cannot be typed in Wardnote.</source>
        <translation>이 데스크톱은 Fcitx를 사용하므로 Wardnote에서 한국어와 베트남어를 입력할 수 없습니다.</translation>
    </message>
    <message>
        <source>This dose was not heard clearly.</source>
        <translation>이 용량은 명확하게 들리지 않았습니다.</translation>
    </message>
    <message>
        <source>This drug was not heard clearly.</source>
        <translation>이 약품명은 명확하게 들리지 않았습니다.</translation>
    </message>
    <message>
        <source>This is also an ordinary word.</source>
        <translation>일반 단어이기도 합니다.</translation>
    </message>
    <message>
        <source>This is another workspace&apos;s backup, or it has been altered.</source>
        <translation>다른 작업 공간의 백업이거나 변경된 백업입니다.</translation>
    </message>
    <message>
        <source>This may be a drug, but no name fits it well.</source>
        <translation>약품명일 수 있지만 잘 맞는 이름이 없습니다.</translation>
    </message>
    <message>
        <source>This negation was not heard clearly.</source>
        <translation>이 부정 표현은 명확하게 들리지 않았습니다.</translation>
    </message>
    <message>
        <source>This note has been erased.</source>
        <translation>삭제된 기록입니다.</translation>
    </message>
    <message>
        <source>This note has no audio to transcribe.</source>
        <translation>이 기록에는 텍스트로 변환할 녹음이 없습니다.</translation>
    </message>
    <message>
        <source>This note is on hold.</source>
        <translation>보존 지정된 기록입니다.</translation>
    </message>
    <message>
        <source>This note is still coming in.</source>
        <translation>이 기록은 아직 녹음이 들어오는 중입니다.</translation>
    </message>
    <message>
        <source>This patient is no longer in Wardnote.</source>
        <translation>이 환자는 더 이상 Wardnote에 없습니다.</translation>
    </message>
    <message>
        <source>This recording was cut off at {0}, by a crash, a power cut or a full disk.</source>
        <translation>비정상 종료, 정전 또는 디스크 공간 부족으로 이 녹음이 {0}에서 끊겼습니다.</translation>
    </message>
    <message>
        <source>This side was not heard clearly.</source>
        <translation>이 좌우 표현은 명확하게 들리지 않았습니다.</translation>
    </message>
    <message>
        <source>This sound has more than one meaning.</source>
        <translation>이 발음에는 뜻이 둘 이상 있습니다.</translation>
    </message>
    <message>
        <source>This sounds like another language ({0}), so the text may be wrong.</source>
        <translation>다른 언어({0})로 들리므로 텍스트가 틀릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This speech model does not know the language {0}.</source>
        <translation>이 음성 모델은 해당 언어({0})를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>This suggestion has just changed.</source>
        <translation>이 제안이 방금 바뀌었습니다.</translation>
    </message>
    <message>
        <source>This was left alone, because a recording is under way.</source>
        <translation>녹음 중이어서 점검하지 않았습니다.</translation>
    </message>
    <message>
        <source>To check typing, run this on the desktop.</source>
        <translation>입력을 점검하려면 데스크톱에서 실행하십시오.</translation>
    </message>
    <message>
        <source>To get one, run “wardnote models get {0}”.</source>
        <translation>설치하려면 “wardnote models get {0}” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, add that keyboard in the system&apos;s language settings.</source>
        <translation>한국어나 베트남어를 입력하려면 시스템 언어 설정에서 해당 키보드를 추가하십시오.</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, install ibus-hangul or ibus-unikey and log in again.</source>
        <translation>한국어나 베트남어를 입력하려면 ibus-hangul 또는 ibus-unikey를 설치하고 다시 로그인하십시오.</translation>
    </message>
    <message>
        <source>Too many wrong passwords.</source>
        <translation>비밀번호를 너무 여러 번 틀렸습니다.</translation>
    </message>
    <message>
        <source>Try again in {0} s.</source>
        <translation>{0}초 후에 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>끝난 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Try again when they are done.</source>
        <translation>끝난 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Turn the system&apos;s input volume down.</source>
        <translation>시스템 입력 음량을 낮추십시오.</translation>
    </message>
    <message>
        <source>Type the unit.</source>
        <translation>단위를 입력하십시오.</translation>
    </message>
    <message>
        <source>Type words as they stand in the note, or select them in the preview.</source>
        <translation>기록에 적힌 그대로 단어를 입력하거나 미리 보기에서 선택하십시오.</translation>
    </message>
    <message>
        <source>Typing goes through IBus.</source>
        <translation>IBus로 입력합니다.</translation>
    </message>
    <message>
        <source>Typing goes through the desktop&apos;s input method.</source>
        <translation>데스크톱의 입력기로 입력합니다.</translation>
    </message>
    <message>
        <source>U is misread as 0 or 4.</source>
        <translation>U는 0이나 4로 잘못 읽힐 수 있습니다.</translation>
    </message>
    <message>
        <source>Use a folder on this computer.</source>
        <translation>이 컴퓨터에 있는 폴더를 사용하십시오.</translation>
    </message>
    <message>
        <source>Use one of {0}.</source>
        <translation>{0} 중 하나를 사용하십시오.</translation>
    </message>
    <message>
        <source>Use that window.</source>
        <translation>열려 있는 창을 사용하십시오.</translation>
    </message>
    <message>
        <source>Use this workspace&apos;s current password or recovery code.</source>
        <translation>이 작업 공간의 현재 비밀번호나 복구 코드를 사용하십시오.</translation>
    </message>
    <message>
        <source>Wait for it.</source>
        <translation>끝날 때까지 기다리십시오.</translation>
    </message>
    <message>
        <source>Wait, or skip that.</source>
        <translation>기다리거나 이 단계를 건너뛰십시오.</translation>
    </message>
    <message>
        <source>Wardnote closed while this audio was coming in.</source>
        <translation>이 녹음이 들어오는 도중에 Wardnote가 종료되었습니다.</translation>
    </message>
    <message>
        <source>Wardnote is locked.</source>
        <translation>Wardnote가 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Wardnote is open already on this computer.</source>
        <translation>이 컴퓨터에서 Wardnote가 이미 실행 중입니다.</translation>
    </message>
    <message>
        <source>Wardnote needs {0}.</source>
        <translation>Wardnote에는 {0}개가 필요합니다.</translation>
    </message>
    <message>
        <source>Wardnote uses the system&apos;s input methods.</source>
        <translation>Wardnote는 시스템 입력기를 사용합니다.</translation>
    </message>
    <message>
        <source>Wardnote works without it.</source>
        <translation>없어도 Wardnote는 동작합니다.</translation>
    </message>
    <message>
        <source>What was heard sounds more like {0}.</source>
        <translation>들린 말은 {0}에 더 가깝습니다.</translation>
    </message>
    <message>
        <source>Write it out.</source>
        <translation>약어 대신 풀어 쓰십시오.</translation>
    </message>
    <message>
        <source>Write mcg.</source>
        <translation>mcg로 쓰십시오.</translation>
    </message>
    <message>
        <source>Write yes, or nothing.</source>
        <translation>yes라고 쓰거나 비워 두십시오.</translation>
    </message>
    <message>
        <source>Write “unit”.</source>
        <translation>“unit”으로 쓰십시오.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>로그아웃된 상태입니다.</translation>
    </message>
    <message>
        <source>a quotation mark is out of place.</source>
        <translation>따옴표의 위치가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>a term or a heard form is longer than {0} characters.</source>
        <translation>용어 또는 인식된 표기가 {0}자를 넘습니다.</translation>
    </message>
    <message>
        <source>ambiguous is {0}.</source>
        <translation>ambiguous 값이 {0}입니다.</translation>
    </message>
    <message>
        <source>letters were lost when the file was saved.</source>
        <translation>파일을 저장할 때 글자가 깨졌습니다.</translation>
    </message>
    <message>
        <source>the language {0} is not one of {1}.</source>
        <translation>언어 {0}은(는) {1} 중 하나가 아닙니다.</translation>
    </message>
    <message>
        <source>the spreadsheet has made a date, a number or an error of a cell ({0}).</source>
        <translation>스프레드시트가 셀을 날짜, 숫자 또는 오류 값으로 바꿨습니다({0}).</translation>
    </message>
    <message>
        <source>{0} exists already.</source>
        <translation>{0}이(가) 이미 있습니다.</translation>
    </message>
    <message>
        <source>{0} was not upgraded, since it cannot be backed up.</source>
        <translation>{0}을(를) 백업할 수 없어 업그레이드하지 않았습니다.</translation>
    </message>
    <message>
        <source>{0} was written by a newer version of Wardnote, and was left as it is.</source>
        <translation>{0}은(는) 더 새로운 버전의 Wardnote에서 저장한 것이어서 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>데이터베이스가 잠겨 있습니다</translation>
    </message>
    <message>
        <source>Drop the trailing zero.</source>
        <translation>소수점 뒤 끝자리 0을 빼십시오.</translation>
    </message>
    <message>
        <source>Rename the one that holds them to “term”.</source>
        <translation>용어가 있는 열의 이름을 “term”으로 바꾸십시오.</translation>
    </message>
    <message>
        <source>With no network, install it from the offline bundle.</source>
        <translation>네트워크가 없으면 오프라인 설치 묶음에서 설치하십시오.</translation>
    </message>
    <message>
        <source>Write the drug&apos;s full name.</source>
        <translation>약품명을 줄이지 말고 쓰십시오.</translation>
    </message>
    <message>
        <source>Write “term” in the cell above the list.</source>
        <translation>목록 바로 위 셀에 “term”을 입력하십시오.</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>데이터베이스 또는 디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>디스크 입출력 오류</translation>
    </message>
    <message>
        <source>the terms could be under {0}.</source>
        <translation>용어가 {0} 열에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>there is no term.</source>
        <translation>용어가 없습니다.</translation>
    </message>
    <message>
        <source>{0} and {1} may be different terms.</source>
        <translation>{0}과(와) {1}은(는) 서로 다른 용어일 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} answers at {1}.</source>
        <translation>{0} 모델이 {1}에서 응답합니다.</translation>
    </message>
    <message>
        <source>{0} cannot be opened:</source>
        <translation>{0}을(를) 열 수 없습니다:</translation>
    </message>
    <message>
        <source>{0} cannot be read as a Wardnote dictionary:</source>
        <translation>{0}을(를) Wardnote 사전으로 읽을 수 없습니다:</translation>
    </message>
    <message>
        <source>{0} cannot be read.</source>
        <translation>{0}을(를) 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>{0} cannot be read:</source>
        <translation>{0}을(를) 읽을 수 없습니다:</translation>
    </message>
    <message>
        <source>{0} cannot be written:</source>
        <translation>{0}을(를) 저장할 수 없습니다:</translation>
    </message>
    <message>
        <source>{0} could replace the workspace&apos;s own files.</source>
        <translation>{0} 파일이 작업 공간의 자체 파일을 덮어쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} did not answer as Ollama should ({1}).</source>
        <translation>{0}의 응답이 정상적인 Ollama 응답이 아닙니다({1}).</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} 파일이 없습니다.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s could be read.</source>
        <translation>{0} 파일이 중간에 끊겼거나 손상되었습니다. {1}초 분량을 읽었습니다.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s of {2} s could be read.</source>
        <translation>{0} 파일이 중간에 끊겼거나 손상되었습니다. {2}초 중 {1}초 분량을 읽었습니다.</translation>
    </message>
    <message>
        <source>{0} has changed since.</source>
        <translation>{0} 항목이 그 뒤에 변경되었습니다.</translation>
    </message>
    <message>
        <source>{0} has more than {1} patients.</source>
        <translation>{0}의 환자가 {1}명을 넘습니다.</translation>
    </message>
    <message>
        <source>{0} has more than {1} rows.</source>
        <translation>{0}의 행이 {1}개를 넘습니다.</translation>
    </message>
    <message>
        <source>{0} has no audio track.</source>
        <translation>{0}에 오디오 트랙이 없습니다.</translation>
    </message>
    <message>
        <source>{0} has no header row with a column named {1}.</source>
        <translation>{0}에 {1} 열이 있는 머리글 행이 없습니다.</translation>
    </message>
    <message>
        <source>{0} has no terms under its header.</source>
        <translation>{0}의 머리글 아래에 용어가 없습니다.</translation>
    </message>
    <message>
        <source>{0} has no terms.</source>
        <translation>{0}에 용어가 없습니다.</translation>
    </message>
    <message>
        <source>{0} has two columns named {1}.</source>
        <translation>{0}에 이름이 {1}인 열이 두 개 있습니다.</translation>
    </message>
    <message>
        <source>{0} holds no audio that can be read.</source>
        <translation>{0}에 읽을 수 있는 오디오가 없습니다.</translation>
    </message>
    <message>
        <source>{0} is a folder.</source>
        <translation>{0}은(는) 폴더입니다.</translation>
    </message>
    <message>
        <source>{0} is a valid term as it stands.</source>
        <translation>{0}은(는) 그 자체로 올바른 용어입니다.</translation>
    </message>
    <message>
        <source>{0} is damaged, cut short, or not a Wardnote backup.</source>
        <translation>{0} 파일이 손상되었거나, 중간에 잘렸거나, Wardnote 백업이 아닙니다.</translation>
    </message>
    <message>
        <source>{0} is damaged: a row of {1} refers to a missing row of {2}.</source>
        <translation>{0}이(가) 손상되었습니다. {1}의 행이 {2}에 없는 행을 참조합니다.</translation>
    </message>
    <message>
        <source>{0} is damaged: {1}.</source>
        <translation>{0}이(가) 손상되었습니다: {1}.</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} 파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>{0} is in a format that cannot be read.</source>
        <translation>{0} 파일은 읽을 수 없는 형식입니다.</translation>
    </message>
    <message>
        <source>{0} is larger than {1} MB.</source>
        <translation>{0} 파일이 {1}MB를 넘습니다.</translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} hours.</source>
        <translation>{0}의 길이가 제한인 {1}시간을 넘습니다.</translation>
    </message>
    <message>
        <source>{0} is missing or empty.</source>
        <translation>{0} 파일이 없거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>{0} is not a file.</source>
        <translation>{0}은(는) 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>{0} is not a text file.</source>
        <translation>{0}은(는) 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>{0} is not an Excel workbook, or is damaged, or has a password.</source>
        <translation>{0} 파일이 Excel 통합 문서가 아니거나, 손상되었거나, 암호가 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>{0} is not an audio file, or is too damaged to open.</source>
        <translation>{0}은(는) 오디오 파일이 아니거나 손상이 심해 열 수 없습니다.</translation>
    </message>
    <message>
        <source>{0} is not this workstation, and no administrator has allowed it.</source>
        <translation>{0}은(는) 이 컴퓨터가 아니며, 관리자가 허용하지 않은 주소입니다.</translation>
    </message>
    <message>
        <source>{0} is on a network drive, where notes can be corrupted.</source>
        <translation>{0} 폴더는 네트워크 드라이브에 있어 기록이 손상될 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} is read-only.</source>
        <translation>{0}은(는) 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>{0} lists no patient.</source>
        <translation>{0}에 환자가 없습니다.</translation>
    </message>
    <message>
        <source>{0} must end in .csv, .tsv, .xlsx or .db.</source>
        <translation>{0}의 확장자는 .csv, .tsv, .xlsx 또는 .db여야 합니다.</translation>
    </message>
    <message>
        <source>{0} needs a header row with the patient&apos;s ID and name, such as “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên” or “IPP, Nom”.</source>
        <translation>{0}에는 등록번호와 환자명이 있는 머리글 행이 필요합니다. 예: “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên”, “IPP, Nom”.</translation>
    </message>
    <message>
        <source>{0} reads only {1} tokens.</source>
        <translation>{0} 모델은 토큰을 {1}개까지만 읽습니다.</translation>
    </message>
    <message>
        <source>{0} redirects elsewhere, which Wardnote never follows.</source>
        <translation>{0} 주소가 다른 곳으로 리디렉션됩니다. Wardnote는 리디렉션을 따르지 않습니다.</translation>
    </message>
    <message>
        <source>{0} runs in the cloud, so Wardnote will not use it.</source>
        <translation>{0} 모델은 클라우드에서 실행되므로 Wardnote는 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>{0} seems to be in an old Vietnamese encoding.</source>
        <translation>{0}은(는) 옛 베트남어 인코딩으로 보입니다.</translation>
    </message>
    <message>
        <source>{0} stands for {1}.</source>
        <translation>{0}은(는) {1}의 약어입니다.</translation>
    </message>
    <message>
        <source>{0} tells speakers apart.</source>
        <translation>{0}은(는) 화자를 구분하는 모델입니다.</translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1} MB.</source>
        <translation>{0}의 압축을 풀면 {1} MB를 넘습니다.</translation>
    </message>
    <message>
        <source>{0} → {1} is not allowed.</source>
        <translation>{0} → {1} 항목은 허용되지 않습니다.</translation>
    </message>
    <message>
        <source>{0}, row {1}:</source>
        <translation>{0}, {1}행:</translation>
    </message>
    <message>
        <source>{0}, row {1}: the workbook is damaged.</source>
        <translation>{0}, {1}행: 통합 문서가 손상되었습니다.</translation>
    </message>
    <message>
        <source>{0}, row {1}: there are more cells than columns.</source>
        <translation>{0}, {1}행: 셀이 열보다 많습니다.</translation>
    </message>
    <message>
        <source>µg is misread as mg.</source>
        <translation>µg은 mg으로 잘못 읽힐 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>CorpusSection</name>
    <message>
        <source>Speech corpus</source>
        <translation>음성 말뭉치</translation>
    </message>
    <message>
        <source>A corpus holds the signed notes&apos; sentences, each with its audio. Use it to measure the speech model on this ward&apos;s voices, and to adapt it to them.</source>
        <translation>말뭉치에는 서명된 기록의 문장과 각 문장의 녹음이 들어 있습니다. 이 병동의 음성으로 음성 모델을 평가하고 적응시키는 데 사용합니다.</translation>
    </message>
    <message>
        <source>The corpus holds patient data, in voices and text, and is not encrypted. Erasing a note in Wardnote does not erase it there. Keep it on an encrypted disk, and delete it when you are done.</source>
        <translation>말뭉치에는 환자 정보가 음성과 텍스트로 들어 있으며 암호화되지 않습니다. Wardnote에서 기록을 삭제해도 말뭉치에서는 삭제되지 않습니다. 암호화된 디스크에 보관하고 사용이 끝나면 삭제하십시오.</translation>
    </message>
    <message>
        <source>Export a corpus…</source>
        <translation>말뭉치 내보내기…</translation>
    </message>
    <message>
        <source>Choose where the corpus goes</source>
        <translation>말뭉치를 저장할 위치 선택</translation>
    </message>
    <message>
        <source>Export patient data to {0}?</source>
        <translation>환자 정보를 {0}에 내보내시겠습니까?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Exporting. You can go on working.</source>
        <translation>내보내는 중입니다. 계속 작업할 수 있습니다.</translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation>{0}에 내보냈습니다</translation>
    </message>
    <message>
        <source>Notes: {0}. Sentences: {1}. Minutes of speech: {2}.</source>
        <translation>기록: {0}건. 문장: {1}개. 음성: {2}분.</translation>
    </message>
    <message>
        <source>No signed note has speech that can be exported.</source>
        <translation>내보낼 수 있는 음성이 있는 서명된 기록이 없습니다.</translation>
    </message>
    <message>
        <source>No audio: {0}</source>
        <translation>녹음 없음: {0}</translation>
    </message>
    <message>
        <source>An addendum may correct it: {0}</source>
        <translation>추가기록으로 정정되었을 수 있음: {0}</translation>
    </message>
    <message>
        <source>Content was added, removed or changed in review: {0}</source>
        <translation>검토 중 내용이 추가, 삭제 또는 변경됨: {0}</translation>
    </message>
    <message>
        <source>Holds a name or an ID: {0}</source>
        <translation>이름 또는 식별번호 포함: {0}</translation>
    </message>
    <message>
        <source>Some speech has no text: {0}</source>
        <translation>텍스트가 없는 음성 포함: {0}</translation>
    </message>
    <message>
        <source>In another language: {0}</source>
        <translation>다른 언어: {0}</translation>
    </message>
    <message>
        <source>No words: {0}</source>
        <translation>단어 없음: {0}</translation>
    </message>
    <message>
        <source>More than one speaker: {0}</source>
        <translation>화자가 둘 이상: {0}</translation>
    </message>
    <message>
        <source>Notes left out</source>
        <translation>제외된 기록</translation>
    </message>
    <message>
        <source>Sentences left out</source>
        <translation>제외된 문장</translation>
    </message>
</context>
<context>
    <name>DateChooser</name>
    <message>
        <source>Which days?</source>
        <translation>기간 선택</translation>
    </message>
    <message>
        <source>By the time of the event, which may be before the dictation.</source>
        <translation>발생 일시 기준이며, 구술한 때보다 앞설 수 있습니다.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>To</source>
        <translation>종료일</translation>
    </message>
</context>
<context>
    <name>DeidentifyForm</name>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Type, or select in the preview</source>
        <translation>입력하거나 미리 보기에서 선택</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Read it through: places, dates and some names are not found. The note is not changed.</source>
        <translation>끝까지 읽어 보십시오. 장소, 날짜와 일부 이름은 찾지 못합니다. 원본 기록은 변경되지 않습니다.</translation>
    </message>
    <message>
        <source>{0} It is still a draft.</source>
        <translation>{0} 아직 초안입니다.</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>비식별 사본</translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation>추가로 가리기</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Masked while ticked</source>
        <translation>체크한 항목을 가림</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>The language model is looking for more names…</source>
        <translation>언어 모델이 이름을 더 찾는 중…</translation>
    </message>
    <message>
        <source>Saved as {0}. The file is not encrypted.</source>
        <translation>{0} 파일로 저장했습니다. 이 파일은 암호화되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The language model was skipped.</source>
        <translation>언어 모델을 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Only the rules looked for names. {0}</source>
        <translation>규칙으로만 이름을 찾았습니다. {0}</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>식별번호</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>전화번호</translation>
    </message>
    <message>
        <source>email</source>
        <translation>이메일</translation>
    </message>
    <message>
        <source>date of birth</source>
        <translation>생년월일</translation>
    </message>
    <message>
        <source>Nothing was found to mask.</source>
        <translation>가릴 내용을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The de-identified text is copied.</source>
        <translation>비식별 처리된 텍스트를 복사했습니다.</translation>
    </message>
    <message>
        <source>Save the de-identified copy</source>
        <translation>비식별 사본 저장</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>텍스트 (*.txt)</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Sentences</source>
        <translation>문장</translation>
    </message>
    <message>
        <source>Checking it against the stored notes…</source>
        <translation>저장된 기록과 대조하는 중…</translation>
    </message>
    <message>
        <source>Select a row to see its sentences</source>
        <translation>행을 선택하면 문장이 표시됩니다</translation>
    </message>
    <message>
        <source>✓ Signed with this term</source>
        <translation>✓ 이 용어로 서명됨</translation>
    </message>
    <message>
        <source>⚠ The reviewer did not use this term</source>
        <translation>⚠ 검토자가 이 용어를 사용하지 않음</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>Would change {0}</source>
        <translation>예상 변경: {0}</translation>
    </message>
    <message>
        <source>This sentence has no recording.</source>
        <translation>이 문장에는 녹음이 없습니다.</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Choose the patient and press {0} or Enter. Speak once the bar at the top turns red.</source>
        <translation>환자를 선택하고 {0} 또는 Enter 키를 누르십시오. 위쪽 막대가 빨간색으로 바뀌면 말씀하십시오.</translation>
    </message>
    <message>
        <source>Who is this note about?</source>
        <translation>어느 환자의 기록입니까?</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>녹음</translation>
    </message>
    <message>
        <source>Not recording.</source>
        <translation>녹음 중이 아닙니다.</translation>
    </message>
    <message>
        <source>The note of {0} was cut short.</source>
        <translation>{0} 환자의 기록이 도중에 끊겼습니다.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>녹음 종료</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
</context>
<context>
    <name>DictionaryScreen</name>
    <message>
        <source>Parts of the dictionary</source>
        <translation>사전 탭</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>대기 목록</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>찾아보기</translation>
    </message>
    <message>
        <source>History</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>처리 중</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>사전</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>폐기</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>제외</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Working</source>
        <translation>처리 중</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Add an entry</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation>항목 수정</translation>
    </message>
    <message>
        <source>Merge into one term</source>
        <translation>하나의 용어로 병합</translation>
    </message>
    <message>
        <source>Empty: found by sound alone</source>
        <translation>비워 두면 발음으로만 찾습니다</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>모든 언어</translation>
    </message>
    <message>
        <source>Ambiguous: it can mean something else, so always check it</source>
        <translation>중의적: 다른 뜻일 수 있으므로 항상 확인</translation>
    </message>
    <message>
        <source>Use this spelling for every heard form of the term</source>
        <translation>이 용어의 모든 인식된 표기에 이 철자 사용</translation>
    </message>
    <message>
        <source>Save and approve</source>
        <translation>저장 후 승인</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>기록할 표기</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>인식된 표기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>분류</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>영향</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>Type the term first.</source>
        <translation>먼저 용어를 입력하십시오.</translation>
    </message>
    <message>
        <source>Saves {0}.</source>
        <translation>저장할 항목: {0}.</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>저장했습니다: {0}.</translation>
    </message>
</context>
<context>
    <name>EraseForm</name>
    <message>
        <source>This draft is a mistake</source>
        <translation>잘못 작성한 초안입니다</translation>
    </message>
    <message>
        <source>Consent to the recording was withdrawn</source>
        <translation>녹음 동의가 철회되었습니다</translation>
    </message>
    <message>
        <source>Its text, its audio and what was learned from it go for good. This cannot be undone.</source>
        <translation>텍스트, 녹음, 이 기록에서 학습한 내용이 영구 삭제됩니다. 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote</source>
        <translation>Wardnote 외부의 사본</translation>
    </message>
    <message>
        <source>Erase this note?</source>
        <translation>이 기록을 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>영구 삭제</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>삭제 중…</translation>
    </message>
    <message>
        <source>The note is erased</source>
        <translation>기록을 삭제했습니다</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Erasing cannot reach these copies. Remove them where they are:</source>
        <translation>다음 사본은 함께 삭제되지 않습니다. 사본이 있는 곳에서 직접 삭제하십시오:</translation>
    </message>
    <message>
        <source>No copy, export or backup of it was made.</source>
        <translation>이 기록은 복사, 내보내기 또는 백업된 적이 없습니다.</translation>
    </message>
    <message>
        <source>Copied the note</source>
        <translation>기록 복사</translation>
    </message>
    <message>
        <source>Copied turns</source>
        <translation>발화 복사</translation>
    </message>
    <message>
        <source>Copied, de-identified</source>
        <translation>비식별 복사</translation>
    </message>
    <message>
        <source>Selected words, which another program could paste</source>
        <translation>단어 선택(다른 프로그램에서 붙여넣었을 수 있음)</translation>
    </message>
    <message>
        <source>Copied words</source>
        <translation>단어 복사</translation>
    </message>
    <message>
        <source>Backed up the workspace</source>
        <translation>작업 공간 백업</translation>
    </message>
    <message>
        <source>Exported, de-identified</source>
        <translation>비식별 내보내기</translation>
    </message>
    <message>
        <source>Exported as {0}</source>
        <translation>{0} 형식으로 내보내기</translation>
    </message>
</context>
<context>
    <name>EventTimeForm</name>
    <message>
        <source>The time of dictation stays {0}.</source>
        <translation>구술 일시({0})는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>When did this happen?</source>
        <translation>언제 있었던 일입니까?</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>발생 일시</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>일시 설정</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import terms</source>
        <translation>용어 가져오기</translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.tsv *.txt *.xlsx *.db)</source>
        <translation>사전 (*.csv *.tsv *.txt *.xlsx *.db)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Export the ward&apos;s terms</source>
        <translation>병동 용어 내보내기</translation>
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
        <translation>Wardnote 사전 (*.db)</translation>
    </message>
    <message>
        <source>Entries exported to {0}: {1}.</source>
        <translation>{0}에 내보낸 항목: {1}건.</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>PDF, to print or file</source>
        <translation>PDF(인쇄·보관용)</translation>
    </message>
    <message>
        <source>FHIR R4 DocumentReference, for the EMR</source>
        <translation>FHIR R4 DocumentReference(EMR용)</translation>
    </message>
    <message>
        <source>JSON, for another program</source>
        <translation>JSON(다른 프로그램용)</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>SRT 자막</translation>
    </message>
    <message>
        <source>VTT subtitles</source>
        <translation>VTT 자막</translation>
    </message>
    <message>
        <source>It is not signed, so it is marked as a draft. Undecided words stay as heard.</source>
        <translation>서명되지 않았으므로 초안으로 표시됩니다. 결정하지 않은 단어는 들린 대로 유지됩니다.</translation>
    </message>
    <message>
        <source>The file names the patient and is not encrypted.</source>
        <translation>이 파일에는 환자명이 들어 있으며 암호화되지 않습니다.</translation>
    </message>
    <message>
        <source>Export this note</source>
        <translation>이 기록 내보내기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Saved as {0}.</source>
        <translation>{0} 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({0}). Your earlier work is saved. Check the last step.</source>
        <translation>문제가 발생했습니다({0}). 이전 작업은 저장되어 있습니다. 마지막 작업을 확인하십시오.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Filter notes</source>
        <translation>기록 필터</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>내 기록</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>미서명</translation>
    </message>
    <message>
        <source>Not yet copied</source>
        <translation>아직 복사 안 함</translation>
    </message>
    <message>
        <source>One patient…</source>
        <translation>특정 환자…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>어제부터</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>다른 날짜…</translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>At least {0} characters</source>
        <translation>{0}자 이상</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>계정 만들기</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>환영합니다</translation>
    </message>
    <message>
        <source>Create the first account. Notes and recordings stay on this computer, encrypted.</source>
        <translation>첫 계정을 만드십시오. 기록과 녹음은 암호화되어 이 컴퓨터에만 보관됩니다.</translation>
    </message>
    <message>
        <source>Your name, as it should appear on notes</source>
        <translation>본인 이름(기록에 표시될 이름)</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>비밀번호 확인</translation>
    </message>
    <message>
        <source>The language you usually dictate in</source>
        <translation>주로 구술하는 언어</translation>
    </message>
    <message>
        <source>I have written this code down</source>
        <translation>이 코드를 적어 두었습니다</translation>
    </message>
    <message>
        <source>Write the code down and tick the box first.</source>
        <translation>먼저 코드를 적어 두고 확인란을 체크하십시오.</translation>
    </message>
    <message>
        <source>Start using Wardnote</source>
        <translation>Wardnote 시작</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>복구 코드</translation>
    </message>
    <message>
        <source>If the password is forgotten, only this code can unlock the notes. It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>비밀번호를 잊으면 이 코드로만 기록을 열 수 있습니다. 코드는 지금 한 번만 표시됩니다. 적어서 이 컴퓨터와 떨어진 곳에 보관하십시오.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>두 비밀번호가 일치하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>On hold</source>
        <translation>보존 지정됨</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>서명 완료</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>Time of the event: {0}</source>
        <translation>발생 일시: {0}</translation>
    </message>
    <message>
        <source>Dictated: {0}, {1}</source>
        <translation>구술: {0}, {1}</translation>
    </message>
    <message>
        <source>Signed: {0}, {1}</source>
        <translation>서명: {0}, {1}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Transcription failed. {0}</source>
        <translation>텍스트 변환에 실패했습니다. {0}</translation>
    </message>
    <message>
        <source>Transcription is stopped at {0} of {1}. Resume it before signing.</source>
        <translation>텍스트 변환이 전체 {1} 중 {0}에서 중지되었습니다. 서명하기 전에 변환을 재개하십시오.</translation>
    </message>
    <message>
        <source>Transcribing: {0} of {1} done.</source>
        <translation>텍스트 변환 중: {1} 중 {0} 완료.</translation>
    </message>
    <message>
        <source>Looking for medical terms…</source>
        <translation>의학 용어를 찾는 중…</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Check this computer</source>
        <translation>이 컴퓨터 점검</translation>
    </message>
    <message>
        <source>About Wardnote</source>
        <translation>Wardnote 정보</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Changes</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>When</source>
        <translation>일시</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>What the change did</source>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>The dictionary has not been changed yet.</source>
        <translation>아직 사전을 변경한 적이 없습니다.</translation>
    </message>
    <message>
        <source>What the change did: the first {0} of {1}</source>
        <translation>변경 내용: {1}건 중 처음 {0}건</translation>
    </message>
    <message>
        <source>Roll back the change to {0}?</source>
        <translation>{0}에 대한 변경을 되돌리시겠습니까?</translation>
    </message>
    <message>
        <source>What came from the queue returns to it. Signed notes stay as they are.</source>
        <translation>대기 목록에서 온 항목은 대기 목록으로 돌아갑니다. 서명된 기록은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Rolled back {0}.</source>
        <translation>되돌렸습니다: {0}.</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 외 {1}건</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>폐기</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>{0}, since rolled back</source>
        <translation>{0}(이후 되돌림)</translation>
    </message>
    <message>
        <source>Not among the ward&apos;s entries</source>
        <translation>병동 항목에 없음</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>History</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>텍스트 변환</translation>
    </message>
    <message>
        <source>Earlier transcription, since replaced</source>
        <translation>이전 텍스트 변환(이후 대체됨)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Speech model: {0}</source>
        <translation>음성 모델: {0}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Wardnote and its dictionaries: {0}</source>
        <translation>Wardnote 및 기본 사전: {0}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Ward dictionary: change {0}</source>
        <translation>병동 사전: 변경 번호 {0}</translation>
    </message>
    <message>
        <source>As heard</source>
        <translation>들린 내용</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>결정 내역</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Typed: {0}</source>
        <translation>직접 입력: {0}</translation>
    </message>
    <message>
        <source>Typed, with no word changed</source>
        <translation>직접 입력(바뀐 단어 없음)</translation>
    </message>
    <message>
        <source>Added “{1}”</source>
        <translation>“{1}” 추가</translation>
    </message>
    <message>
        <source>Deleted “{0}”</source>
        <translation>“{0}” 삭제</translation>
    </message>
    <message>
        <source>Confirmed that everyone agreed to be recorded</source>
        <translation>모든 참여자의 녹음 동의 확인</translation>
    </message>
    <message>
        <source>Accepted: {0}</source>
        <translation>수락: {0}</translation>
    </message>
    <message>
        <source>Left “{0}” as heard, not “{1}”</source>
        <translation>“{1}” 대신 들린 대로 “{0}” 유지</translation>
    </message>
    <message>
        <source>Checked a doubtful place: {0}</source>
        <translation>의심 부분 확인: {0}</translation>
    </message>
    <message>
        <source>Changed the speaker: {0}</source>
        <translation>화자 변경: {0}</translation>
    </message>
    <message>
        <source>Confirmed roles: {0}</source>
        <translation>역할 확정: {0}</translation>
    </message>
    <message>
        <source>Undid a step: {0}</source>
        <translation>실행 취소: {0}</translation>
    </message>
    <message>
        <source>Undid a step</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redid a step: {0}</source>
        <translation>다시 실행: {0}</translation>
    </message>
    <message>
        <source>Redid a step</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>서명</translation>
    </message>
</context>
<context>
    <name>ImportForm</name>
    <message>
        <source>Import terms</source>
        <translation>용어 가져오기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>인식된 표기</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>기록할 표기</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>In a conflict, keep ours</source>
        <translation>충돌 시 기존 항목 유지</translation>
    </message>
    <message>
        <source>Replace ours with the file&apos;s</source>
        <translation>파일의 항목으로 바꾸기</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>It is saved as one change, or not at all. History can roll it back.</source>
        <translation>전체가 한 건의 변경으로 저장되거나, 전혀 저장되지 않습니다. 이력에서 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>{0} 가져오기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Reading and checking the file…</source>
        <translation>파일을 읽고 검사하는 중…</translation>
    </message>
    <message>
        <source>{0} to add · {1} in conflict · {2} refused · {3} already here</source>
        <translation>추가 {0}건 · 충돌 {1}건 · 차단 {2}건 · 이미 있음 {3}건</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>차단됨</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Ours: {0}</source>
        <translation>기존: {0}</translation>
    </message>
    <message>
        <source>The file has nothing new.</source>
        <translation>파일에 새로운 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>가져오는 중…</translation>
    </message>
    <message>
        <source>Entries imported: {0}.</source>
        <translation>가져온 항목: {0}건.</translation>
    </message>
    <message>
        <source>Nothing was imported. {0}</source>
        <translation>아무것도 가져오지 않았습니다. {0}</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Import audio</source>
        <translation>녹음 가져오기</translation>
    </message>
    <message>
        <source>Audio ({0})</source>
        <translation>오디오 ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>File {0} of {1}: {2}</source>
        <translation>파일 {0}/{1}: {2}</translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation>어느 환자의 녹음입니까?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Not imported: {0}</source>
        <translation>가져오지 못함: {0}</translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Wardnote is open already, and is busy. Look for its window.</source>
        <translation>Wardnote가 이미 실행 중이며 작업을 처리하고 있습니다. 열려 있는 창을 찾아보십시오.</translation>
    </message>
    <message>
        <source>Wardnote is open under the system account {0}. Switch to it, or have Wardnote closed there.</source>
        <translation>Wardnote가 시스템 계정 {0}에서 실행 중입니다. 그 계정으로 전환하거나, 그 계정에서 Wardnote를 닫도록 요청하십시오.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Click a key, then press the new key, the foot pedal or the microphone&apos;s button.</source>
        <translation>단축키를 클릭한 뒤 새 키, 풋 페달 또는 마이크 버튼을 누르십시오.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>기본 단축키 복원</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Every key works while a Korean or Vietnamese input method is on.</source>
        <translation>한국어나 베트남어 입력 상태에서도 모든 단축키가 작동합니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>Spoken language</source>
        <translation>음성 언어</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Microphone level</source>
        <translation>마이크 음량</translation>
    </message>
    <message>
        <source>The microphone hears nothing. Check that it is not muted, and speak closer.</source>
        <translation>마이크에 소리가 들어오지 않습니다. 음소거 상태가 아닌지 확인하고 더 가까이에서 말씀하십시오.</translation>
    </message>
    <message>
        <source>Too loud: the sound is distorted. Hold the microphone further away.</source>
        <translation>소리가 너무 커서 왜곡됩니다. 마이크를 더 멀리 두십시오.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This list cannot be imported</source>
        <translation>이 명단은 가져올 수 없습니다</translation>
    </message>
    <message>
        <source>Nothing has changed. Correct these rows in the file, and import it again.</source>
        <translation>변경된 내용은 없습니다. 파일에서 다음 행을 고친 뒤 다시 가져오십시오.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Import this list?</source>
        <translation>이 명단을 가져오시겠습니까?</translation>
    </message>
    <message>
        <source>Patients on it: {0}. Leaving the list: {1}. Their notes stay.</source>
        <translation>명단의 환자 {0}명, 명단에서 빠지는 환자 {1}명. 기록은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>New</source>
        <translation>신규</translation>
    </message>
    <message>
        <source>Another bed</source>
        <translation>병상 변경</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>환자</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>환자명</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>식별번호</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>병상</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Leaves the list</source>
        <translation>명단에서 빠짐</translation>
    </message>
</context>
<context>
    <name>LlmLine</name>
    <message>
        <source>The language model is still reading. You need not wait for it.</source>
        <translation>언어 모델이 아직 읽는 중입니다. 기다리지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Model&apos;s edits refused: {0}</source>
        <translation>차단된 모델 수정: {0}건</translation>
    </message>
</context>
<context>
    <name>LlmSection</name>
    <message>
        <source>Language model</source>
        <translation>언어 모델</translation>
    </message>
    <message>
        <source>Optional. A model run by Ollama reads each new note and suggests terms and roles. Every suggestion is one to check, and signing never waits for it.</source>
        <translation>선택 사항입니다. Ollama에서 실행하는 모델이 새 기록을 읽고 용어와 역할을 제안합니다. 모든 제안은 확인이 필요하며, 모델을 기다리지 않고 서명할 수 있습니다.</translation>
    </message>
    <message>
        <source>None: notes stay on this computer</source>
        <translation>없음: 기록이 이 컴퓨터 밖으로 나가지 않음</translation>
    </message>
    <message>
        <source>Test and list models</source>
        <translation>연결 테스트 및 모델 조회</translation>
    </message>
    <message>
        <source>Roles, words, roles (usual)</source>
        <translation>역할, 단어, 역할(기본)</translation>
    </message>
    <message>
        <source>Words, roles, words</source>
        <translation>단어, 역할, 단어</translation>
    </message>
    <message>
        <source>Roles, words</source>
        <translation>역할, 단어</translation>
    </message>
    <message>
        <source>Words, roles</source>
        <translation>단어, 역할</translation>
    </message>
    <message>
        <source>Words only (quickest)</source>
        <translation>단어만(가장 빠름)</translation>
    </message>
    <message>
        <source>Roles, words, roles, words, roles (slowest)</source>
        <translation>역할, 단어, 역할, 단어, 역할(가장 느림)</translation>
    </message>
    <message>
        <source>{0} is recommended, but it is unmeasured: nobody has tested it on clinical notes.</source>
        <translation>{0} 모델을 권장하지만 성능은 측정되지 않았습니다. 임상 기록으로 시험한 적이 없습니다.</translation>
    </message>
    <message>
        <source>For an administrator: the one server in the hospital that may be sent notes.</source>
        <translation>관리자용: 기록 전송을 허용할 원내 서버 한 대입니다.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Order of passes in a conversation (a dictation gets words only)</source>
        <translation>대화의 처리 순서(구술은 단어만 처리)</translation>
    </message>
    <message>
        <source>Ollama&apos;s address</source>
        <translation>Ollama 주소</translation>
    </message>
    <message>
        <source>On-premises server</source>
        <translation>원내 서버</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>{0} (recommended)</source>
        <translation>{0} (권장)</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>저장하지 못했습니다. {0}</translation>
    </message>
    <message>
        <source>Send the text of notes to {0}?</source>
        <translation>기록의 텍스트를 {0}에 전송하시겠습니까?</translation>
    </message>
    <message>
        <source>Only an administrator should allow this, for a server that the hospital runs. Unless the address starts with https://, the text crosses the network unencrypted.</source>
        <translation>병원이 운영하는 서버에 한해 관리자만 허용해야 합니다. 주소가 https:// 로 시작하지 않으면 텍스트가 암호화되지 않은 채 네트워크로 전송됩니다.</translation>
    </message>
    <message>
        <source>Allow this server</source>
        <translation>이 서버 허용</translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation>{0}에 요청하는 중…</translation>
    </message>
</context>
<context>
    <name>LockScreen</name>
    <message>
        <source>Stop recording</source>
        <translation>녹음 종료</translation>
    </message>
    <message>
        <source>It stops after {0} minutes locked, or when someone else signs in.</source>
        <translation>잠긴 상태로 {0}분이 지나거나 다른 사용자가 로그인하면 녹음이 중지됩니다.</translation>
    </message>
    <message>
        <source>The recording has stopped. Sign in to check the note.</source>
        <translation>녹음이 중지되었습니다. 로그인하여 기록을 확인하십시오.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 녹음 중</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Wardnote demo</source>
        <translation>Wardnote 데모</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Signed in as {0}</source>
        <translation>로그인 사용자: {0}</translation>
    </message>
    <message>
        <source>No note is open</source>
        <translation>열린 기록이 없습니다</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>환영합니다</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>간호사 계정만 기록을 다룰 수 있습니다.</translation>
    </message>
    <message>
        <source>This account has no rights yet</source>
        <translation>이 계정에는 아직 권한이 없습니다</translation>
    </message>
    <message>
        <source>Ask an administrator to give it some.</source>
        <translation>관리자에게 권한을 요청하십시오.</translation>
    </message>
    <message>
        <source>You can record, but no text will appear yet. Tell your administrator this:</source>
        <translation>녹음은 할 수 있지만 아직 텍스트는 나타나지 않습니다. 관리자에게 다음 내용을 알리십시오:</translation>
    </message>
    <message>
        <source>Demo: nothing here is kept</source>
        <translation>데모: 아무것도 저장되지 않습니다</translation>
    </message>
    <message>
        <source>Dictate a note, or drop a recording anywhere in this window.</source>
        <translation>간호기록을 구술하거나, 녹음 파일을 이 창 아무 곳에나 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>The note that was open has been erased.</source>
        <translation>열려 있던 기록이 삭제되었습니다.</translation>
    </message>
    <message>
        <source>Stop recording and close Wardnote?</source>
        <translation>녹음을 종료하고 Wardnote를 닫으시겠습니까?</translation>
    </message>
    <message>
        <source>Everything said so far is kept. The note will be finished when Wardnote next opens.</source>
        <translation>지금까지 말한 내용은 모두 보관됩니다. 기록은 다음에 Wardnote를 열 때 마저 처리됩니다.</translation>
    </message>
    <message>
        <source>Close Wardnote?</source>
        <translation>Wardnote를 닫으시겠습니까?</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>그래도 닫기</translation>
    </message>
    <message>
        <source>An addendum that you or a colleague began is not signed, and will be lost.</source>
        <translation>본인 또는 동료가 작성 중인 추가기록이 서명되지 않아 사라집니다.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>종료 후 닫기</translation>
    </message>
    <message>
        <source>Dictionary · {0} new</source>
        <translation>사전 · 신규 {0}건</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>사전</translation>
    </message>
</context>
<context>
    <name>MicrophoneSection</name>
    <message>
        <source>Dictation</source>
        <translation>구술</translation>
    </message>
    <message>
        <source>Changes are saved at once, and apply from the next recording.</source>
        <translation>변경 사항은 즉시 저장되며 다음 녹음부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Test the microphone</source>
        <translation>마이크 테스트</translation>
    </message>
    <message>
        <source>The language that a new note starts in</source>
        <translation>새 기록의 기본 언어</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>마이크</translation>
    </message>
    <message>
        <source>The computer&apos;s default</source>
        <translation>시스템 기본값</translation>
    </message>
    <message>
        <source>{0} (not connected)</source>
        <translation>{0} (연결 안 됨)</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>테스트 중지</translation>
    </message>
    <message>
        <source>Speak as you would dictate. The bars should pass the middle. Nothing is kept.</source>
        <translation>평소 구술하듯 말씀하십시오. 막대가 중간을 넘어야 합니다. 아무것도 저장되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>MoveForm</name>
    <message>
        <source>The reason becomes an addendum, so do not name either patient in it. If the note is already in the wrong chart, remove it there too.</source>
        <translation>사유는 추가기록으로 남으므로 어느 쪽 환자의 이름도 적지 마십시오. 기록이 이미 잘못된 차트에 들어가 있다면 그 차트에서도 삭제하십시오.</translation>
    </message>
    <message>
        <source>Move this signed note</source>
        <translation>서명된 기록 이동</translation>
    </message>
    <message>
        <source>To</source>
        <translation>이동 대상 환자</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
</context>
<context>
    <name>NameForm</name>
    <message>
        <source>Correct</source>
        <translation>정정</translation>
    </message>
    <message>
        <source>All of this patient&apos;s notes will show the new spelling, signed ones too. If a note is about someone else, move the note instead.</source>
        <translation>서명된 기록을 포함해 이 환자의 모든 기록에 새 이름이 표시됩니다. 다른 환자의 기록이라면 이름을 고치지 말고 기록을 이동하십시오.</translation>
    </message>
    <message>
        <source>Correct a misspelt name</source>
        <translation>잘못 입력된 환자명 정정</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>환자명</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>NoteForm</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>NoteList</name>
    <message>
        <source>Note {0}</source>
        <translation>기록 {0}</translation>
    </message>
</context>
<context>
    <name>NoteMenu</name>
    <message>
        <source>This note</source>
        <translation>이 기록</translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation>보존 해제</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>보존 지정</translation>
    </message>
    <message>
        <source>Signed, but nothing was copied. {0}</source>
        <translation>서명했지만 아무것도 복사되지 않았습니다. {0}</translation>
    </message>
    <message>
        <source>Signed and copied. Paste it into the chart of {0}.</source>
        <translation>서명하고 복사했습니다. {0} 환자의 차트에 붙여넣으십시오.</translation>
    </message>
    <message>
        <source>Transcribe this recording again in {0}?</source>
        <translation>이 녹음을 선택한 언어({0})로 다시 텍스트 변환하시겠습니까?</translation>
    </message>
    <message>
        <source>The text, and every correction made to it, will be replaced. This cannot be undone.</source>
        <translation>텍스트와 지금까지 수정한 내용이 모두 대체됩니다. 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>다시 변환</translation>
    </message>
    <message>
        <source>The addendum is signed. Copy the note again for the chart.</source>
        <translation>추가기록에 서명했습니다. 차트에 넣으려면 기록을 다시 복사하십시오.</translation>
    </message>
    <message>
        <source>The time of the event is set.</source>
        <translation>발생 일시를 설정했습니다.</translation>
    </message>
    <message>
        <source>It is filed under {0}. Choose the patient to move it to.</source>
        <translation>현재 {0} 환자의 기록입니다. 옮길 환자를 선택하십시오.</translation>
    </message>
    <message>
        <source>Whose note is this?</source>
        <translation>어느 환자의 기록입니까?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Moved to {0}.</source>
        <translation>기록을 이동했습니다. 현재 환자: {0}.</translation>
    </message>
    <message>
        <source>If its audio is older than the ward keeps audio, that is erased soon after.</source>
        <translation>녹음이 병동의 보관 기간을 넘겼다면, 해제 후 곧 녹음이 삭제됩니다.</translation>
    </message>
    <message>
        <source>Release the hold?</source>
        <translation>보존을 해제하시겠습니까?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>Neither it nor its audio can be erased until an administrator releases it.</source>
        <translation>관리자가 해제할 때까지 기록과 녹음 모두 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>Put this note on hold?</source>
        <translation>이 기록을 보존 지정하시겠습니까?</translation>
    </message>
</context>
<context>
    <name>PasswordSection</name>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>What is done with your password is recorded under your name, so keep it to yourself.</source>
        <translation>본인 비밀번호로 한 작업은 본인 이름으로 남습니다. 비밀번호를 다른 사람에게 알려 주지 마십시오.</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>{0}자 이상</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>내 비밀번호 변경</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>현재 비밀번호</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>새 비밀번호</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>새 비밀번호 확인</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>두 비밀번호가 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>Your password has been changed.</source>
        <translation>비밀번호를 변경했습니다.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>ID {0}</source>
        <translation>등록번호 {0}</translation>
    </message>
    <message>
        <source>Bed {0}</source>
        <translation>병상 {0}</translation>
    </message>
</context>
<context>
    <name>PatientChooser</name>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>최근 환자와 병동 명단</translation>
    </message>
    <message>
        <source>Name, ID or bed</source>
        <translation>환자명, 등록번호 또는 병상</translation>
    </message>
    <message>
        <source>Whose notes?</source>
        <translation>어느 환자의 기록입니까?</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or enter a whole ID.</source>
        <translation>명단에서 환자를 고르거나 등록번호 전체를 입력하십시오.</translation>
    </message>
</context>
<context>
    <name>PatientForm</name>
    <message>
        <source>Type a name, or scan the wristband</source>
        <translation>환자명을 입력하거나 팔찌를 스캔하십시오</translation>
    </message>
    <message>
        <source>&amp;Dictation: one voice</source>
        <translation>구술(&amp;D): 한 사람</translation>
    </message>
    <message>
        <source>&amp;Conversation: several voices</source>
        <translation>대화(&amp;C): 여러 사람</translation>
    </message>
    <message>
        <source>Everyone in it has &amp;agreed to be recorded</source>
        <translation>모든 참여자가 녹음에 동의했습니다(&amp;A)</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>환자명</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>등록번호</translation>
    </message>
    <message>
        <source>Bed (optional)</source>
        <translation>병상(선택)</translation>
    </message>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>최근 환자와 병동 명단</translation>
    </message>
    <message>
        <source>An ID went into the wrong field. Scan or type it again.</source>
        <translation>등록번호가 다른 칸에 입력되었습니다. 다시 스캔하거나 입력하십시오.</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>음성 언어</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>이 파일 건너뛰기</translation>
    </message>
    <message>
        <source>Check that this is {0}, then press Enter.</source>
        <translation>{0} 환자가 맞는지 확인한 뒤 Enter를 누르십시오.</translation>
    </message>
    <message>
        <source>This ID is new here. Check it, and type the patient&apos;s name.</source>
        <translation>처음 입력된 등록번호입니다. 번호를 확인하고 환자명을 입력하십시오.</translation>
    </message>
    <message>
        <source>A conversation needs everyone&apos;s consent. Tick the box once you have it.</source>
        <translation>대화 녹음에는 모든 참여자의 동의가 필요합니다. 동의를 받은 뒤 확인란을 체크하십시오.</translation>
    </message>
</context>
<context>
    <name>PolicySection</name>
    <message>
        <source>Ward policy</source>
        <translation>병동 정책</translation>
    </message>
    <message>
        <source>These apply to everyone who uses this computer. Changes are saved at once, and audited.</source>
        <translation>이 컴퓨터의 모든 사용자에게 적용됩니다. 변경 사항은 즉시 저장되고 감사 로그에 남습니다.</translation>
    </message>
    <message>
        <source>Start copied text with the patient&apos;s name and ID</source>
        <translation>복사한 텍스트 맨 앞에 환자명과 등록번호 넣기</translation>
    </message>
    <message>
        <source>minutes ({0} to {1})</source>
        <translation>분({0}~{1})</translation>
    </message>
    <message>
        <source>seconds ({0} to {1})</source>
        <translation>초({0}~{1})</translation>
    </message>
    <message>
        <source>Lock when Wardnote has not been used for</source>
        <translation>Wardnote 미사용 시 잠금까지의 시간</translation>
    </message>
    <message>
        <source>Stop a recording behind the lock after</source>
        <translation>잠긴 상태에서 녹음 중지까지의 시간</translation>
    </message>
    <message>
        <source>Clear a copied note from the clipboard after</source>
        <translation>복사한 기록을 클립보드에서 지우기까지의 시간</translation>
    </message>
    <message>
        <source>That makes a paste into the wrong chart easy to see.</source>
        <translation>잘못된 차트에 붙여넣었을 때 쉽게 알아볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>QueueTab</name>
    <message>
        <source>Queue</source>
        <translation>대기 목록</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>인식된 표기</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>기록할 표기</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>대기 사유</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>People</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Back in the queue: {0}.</source>
        <translation>대기 목록으로 되돌렸습니다: {0}.</translation>
    </message>
    <message>
        <source>Dismissed {0}.</source>
        <translation>제외했습니다: {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Show waiting</source>
        <translation>대기 항목 보기</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>제외 항목 보기</translation>
    </message>
    <message>
        <source>Nothing has been dismissed.</source>
        <translation>제외된 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing is waiting. Corrected terms appear here once their note is signed.</source>
        <translation>대기 중인 항목이 없습니다. 수정한 용어는 기록에 서명하면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>{0} of {1} selected</source>
        <translation>{1}건 중 {0}건 선택</translation>
    </message>
    <message>
        <source>Approved as ambiguous: {0}.</source>
        <translation>중의적 항목으로 승인했습니다: {0}.</translation>
    </message>
    <message>
        <source>Approved {0}.</source>
        <translation>승인했습니다: {0}.</translation>
    </message>
    <message>
        <source>Checking the selected rows…</source>
        <translation>선택한 행을 검사하는 중…</translation>
    </message>
    <message>
        <source>{0} of these {1} rows have warnings</source>
        <translation>{1}개 행 중 {0}개에 경고가 있습니다</translation>
    </message>
    <message>
        <source>Ordinary words are approved as ambiguous. Rows that are not allowed stay in the queue.</source>
        <translation>일반 단어는 중의적 항목으로 승인됩니다. 허용되지 않는 행은 대기 목록에 남습니다.</translation>
    </message>
    <message>
        <source>Approve {0}</source>
        <translation>{0}건 승인</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>수정됨</translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation>2차 승인</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>자주 거부됨</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>미승인</translation>
    </message>
    <message>
        <source>Reviewers keep rejecting it, so it is one to check again.</source>
        <translation>검토자가 계속 거부하여 다시 확인이 필요한 제안이 되었습니다.</translation>
    </message>
    <message>
        <source>It is in the dictionary&apos;s file, but nobody here has approved it.</source>
        <translation>사전 파일에는 있지만 여기서는 아무도 승인하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Wait for the microphone…</source>
        <translation>마이크 준비 중, 기다리십시오…</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 녹음 중</translation>
    </message>
</context>
<context>
    <name>RecoveryCode</name>
    <message>
        <source>I have written this code down</source>
        <translation>이 코드를 적어 두었습니다</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>코드는 지금 한 번만 표시됩니다. 적어서 이 컴퓨터와 떨어진 곳에 보관하십시오.</translation>
    </message>
    <message>
        <source>The new recovery code</source>
        <translation>새 복구 코드</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Wardnote cannot open</source>
        <translation>Wardnote를 열 수 없습니다</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>RefusedList</name>
    <message>
        <source>Refused edits</source>
        <translation>차단된 수정</translation>
    </message>
    <message>
        <source>“{0}” to “{1}”
{2}</source>
        <translation>“{0}” → “{1}”
{2}</translation>
    </message>
    <message>
        <source>The language model proposed these, and the safety check kept them out of the note. If one is right, listen and type it yourself.</source>
        <translation>언어 모델이 제안했지만 안전 검사에서 차단되어 기록에 반영되지 않은 수정입니다. 맞는 것이 있으면 녹음을 듣고 직접 입력하십시오.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>RetentionSection</name>
    <message>
        <source>Retention</source>
        <translation>보관 기간</translation>
    </message>
    <message>
        <source>No audio is erased until you set a period. The text of a note is kept, and so is the audio of drafts and of notes on hold.</source>
        <translation>기간을 설정하기 전에는 녹음이 삭제되지 않습니다. 기록의 텍스트는 계속 보관되며, 초안과 보존 지정된 기록의 녹음도 보관됩니다.</translation>
    </message>
    <message>
        <source>Erase audio this many days after signing</source>
        <translation>서명 후 다음 일수가 지나면 녹음 삭제</translation>
    </message>
    <message>
        <source>Days after signing</source>
        <translation>서명 후 일수</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Release the hold…</source>
        <translation>보존 해제…</translation>
    </message>
    <message>
        <source>Notes on hold</source>
        <translation>보존 지정된 기록</translation>
    </message>
    <message>
        <source>No note is on hold.</source>
        <translation>보존 지정된 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Note number or patient ID</source>
        <translation>기록 번호 또는 등록번호</translation>
    </message>
    <message>
        <source>Erase this conversation…</source>
        <translation>이 대화 삭제…</translation>
    </message>
    <message>
        <source>Conversations found</source>
        <translation>검색된 대화</translation>
    </message>
    <message>
        <source>Withdrawn consent</source>
        <translation>동의 철회</translation>
    </message>
    <message>
        <source>Find conversations</source>
        <translation>대화 찾기</translation>
    </message>
    <message>
        <source>In force: audio is kept for good.</source>
        <translation>현재 적용: 녹음을 영구 보관합니다.</translation>
    </message>
    <message>
        <source>In force: days that audio is kept after signing: {0}.</source>
        <translation>현재 적용: 녹음을 서명 후 {0}일 동안 보관합니다.</translation>
    </message>
    <message>
        <source>Recordings that this erases now: {0}. Others follow as they reach that age. Erased audio cannot be brought back, even by restoring a backup over this workspace.</source>
        <translation>지금 삭제되는 녹음: {0}건. 다른 녹음도 이 기간이 지나면 삭제됩니다. 삭제된 녹음은 이 작업 공간에 백업을 덮어 복원해도 되살릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Erase audio older than {0} days?</source>
        <translation>{0}일이 지난 녹음을 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Save and erase</source>
        <translation>저장 후 삭제</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>It can then be erased, and its audio will be if the period is over.</source>
        <translation>해제하면 기록을 삭제할 수 있게 되며, 보관 기간이 지났다면 녹음이 삭제됩니다.</translation>
    </message>
    <message>
        <source>Release the hold on this note?</source>
        <translation>이 기록의 보존을 해제하시겠습니까?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>No conversation has that note number or patient ID.</source>
        <translation>해당 기록 번호나 등록번호의 대화가 없습니다.</translation>
    </message>
    <message>
        <source>Note {0} is erased.</source>
        <translation>{0}번 기록을 삭제했습니다.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote that are yours to deal with: {0}.</source>
        <translation>직접 처리해야 하는 Wardnote 외부의 사본: {0}건.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>These copies have left Wardnote, and are not erased:</source>
        <translation>다음 사본은 Wardnote 외부에 있어 삭제되지 않습니다:</translation>
    </message>
    <message>
        <source>It has never been copied, exported or backed up.</source>
        <translation>복사, 내보내기 또는 백업된 적이 없습니다.</translation>
    </message>
    <message>
        <source>Its audio, its text and what was learned from it cannot be brought back.</source>
        <translation>녹음, 텍스트, 이 대화에서 학습한 내용은 되살릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Erase this conversation for good?</source>
        <translation>이 대화를 영구 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Sign and copy</source>
        <translation>서명 후 복사</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>다시 복사</translation>
    </message>
    <message>
        <source>Not signed, and nothing was copied. {0}</source>
        <translation>서명되지 않았으며, 아무것도 복사되지 않았습니다. {0}</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>Clinician</source>
        <translation>의료진</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>환자</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>보호자</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>통역</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>미상</translation>
    </message>
</context>
<context>
    <name>RolesForm</name>
    <message>
        <source>Says</source>
        <translation>발화 내용</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Detail (optional)</source>
        <translation>상세(선택)</translation>
    </message>
    <message>
        <source>A role holds for the whole note. A detail takes its place in the signed text.</source>
        <translation>역할은 기록 전체에 적용됩니다. 상세를 입력하면 서명된 텍스트에 역할 대신 표시됩니다.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>누가 말하고 있습니까?</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>역할 확정</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Role of speaker {0}</source>
        <translation>화자 {0}의 역할</translation>
    </message>
    <message>
        <source>Detail for speaker {0}</source>
        <translation>화자 {0}의 상세</translation>
    </message>
    <message>
        <source>nurse, daughter…</source>
        <translation>간호사, 딸…</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Worklist</source>
        <translation>작업 목록</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Not saved. {0}</source>
        <translation>저장하지 못했습니다. {0}</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Sections</source>
        <translation>설정 항목</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>{0} sure</source>
        <translation>확실 {0}</translation>
    </message>
    <message>
        <source>{0} to check</source>
        <translation>확인 필요 {0}</translation>
    </message>
    <message>
        <source>{0} doubtful</source>
        <translation>의심 {0}</translation>
    </message>
    <message>
        <source>It is not in the note yet. It is kept for you until Wardnote closes.</source>
        <translation>아직 기록에 포함되지 않았습니다. Wardnote를 닫을 때까지 보관됩니다.</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>미서명</translation>
    </message>
    <message>
        <source>Your addendum</source>
        <translation>내 추가기록</translation>
    </message>
    <message>
        <source>Use {0}</source>
        <translation>{0} 사용</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>확실</translation>
    </message>
    <message>
        <source>Check this one</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>수락됨</translation>
    </message>
    <message>
        <source>Left as heard</source>
        <translation>들린 대로 유지됨</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>사전</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Matched by sound</source>
        <translation>발음으로 찾음</translation>
    </message>
    <message>
        <source>Learned on this ward</source>
        <translation>이 병동에서 학습됨</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>언어 모델</translation>
    </message>
    <message>
        <source>Heard: {0}</source>
        <translation>들린 말: {0}</translation>
    </message>
    <message>
        <source>Easily confused with {0}</source>
        <translation>혼동 주의: {0}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>약품</translation>
    </message>
    <message>
        <source>Dose</source>
        <translation>용량</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>부정 표현</translation>
    </message>
    <message>
        <source>Side of the body</source>
        <translation>신체 좌우</translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation>알 수 없는 명칭</translation>
    </message>
    <message>
        <source>Incomplete unit</source>
        <translation>불완전한 단위</translation>
    </message>
    <message>
        <source>Error-prone notation</source>
        <translation>오독 위험 표기</translation>
    </message>
    <message>
        <source>Spoken correction</source>
        <translation>구두 정정</translation>
    </message>
    <message>
        <source>Repeated words</source>
        <translation>반복된 단어</translation>
    </message>
    <message>
        <source>Perhaps never said</source>
        <translation>말하지 않았을 수 있음</translation>
    </message>
    <message>
        <source>Speech without text</source>
        <translation>텍스트 없는 말소리</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>다른 언어</translation>
    </message>
    <message>
        <source>Speaker changed</source>
        <translation>화자 변경됨</translation>
    </message>
    <message>
        <source>A word on its own</source>
        <translation>따로 떨어진 단어</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>의심 부분</translation>
    </message>
    <message>
        <source>Worth a listen</source>
        <translation>듣기 권장</translation>
    </message>
    <message>
        <source>If one of these was said, choose it:</source>
        <translation>이 중에 말한 것이 있으면 선택하십시오:</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>서명 완료</translation>
    </message>
    <message>
        <source>This note can no longer be changed.</source>
        <translation>이 기록은 더 이상 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>{0} left to review</source>
        <translation>검토할 항목 {0}건</translation>
    </message>
    <message>
        <source>Press {0} for the next one, or type anywhere to correct the text.</source>
        <translation>{0} 키를 눌러 다음 항목으로 이동하거나, 원하는 위치에 입력하여 텍스트를 수정하십시오.</translation>
    </message>
    <message>
        <source>Dictating</source>
        <translation>구술 중</translation>
    </message>
    <message>
        <source>The text appears at each pause in your speech.</source>
        <translation>말을 잠시 멈출 때마다 텍스트가 표시됩니다.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>아직 처리 중</translation>
    </message>
    <message>
        <source>The recording is kept. Press {4} to go on transcribing it.</source>
        <translation>녹음은 보관되어 있습니다. {4} 키를 누르면 변환을 계속합니다.</translation>
    </message>
    <message>
        <source>You can review the text as it arrives.</source>
        <translation>텍스트가 표시되는 대로 검토할 수 있습니다.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>텍스트 없음</translation>
    </message>
    <message>
        <source>There is nothing to sign. Listen to the recording, and check the language.</source>
        <translation>서명할 내용이 없습니다. 녹음을 들어 보고 언어를 확인하십시오.</translation>
    </message>
    <message>
        <source>Finding the speakers</source>
        <translation>화자 구분 중</translation>
    </message>
    <message>
        <source>Read the text through meanwhile.</source>
        <translation>그동안 텍스트를 끝까지 읽어 보십시오.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>누가 말하고 있습니까?</translation>
    </message>
    <message>
        <source>Press {2} if the roles and turns are right, or {3} to change a role.</source>
        <translation>역할과 발화 구분이 맞으면 {2} 키를, 역할을 바꾸려면 {3} 키를 누르십시오.</translation>
    </message>
    <message>
        <source>Ready to sign</source>
        <translation>서명 가능</translation>
    </message>
    <message>
        <source>Read the note through, then press {1} to sign and copy it.</source>
        <translation>기록을 끝까지 읽은 뒤 {1} 키를 눌러 서명하고 복사하십시오.</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>At least {0} characters</source>
        <translation>{0}자 이상</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the ward&apos;s recovery code.</source>
        <translation>관리자에게 새 비밀번호를 받을 수 있습니다. 또는 병동의 복구 코드를 사용하십시오.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>복구 코드</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>새 비밀번호</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>새 비밀번호 확인</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>로그인</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Enter your password to carry on, or choose another name to switch user.</source>
        <translation>계속하려면 비밀번호를 입력하고, 사용자를 전환하려면 다른 이름을 선택하십시오.</translation>
    </message>
    <message>
        <source>What you decide and sign is recorded under your name.</source>
        <translation>결정하고 서명한 내용은 본인 이름으로 남습니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Set the password and sign in</source>
        <translation>비밀번호 설정 후 로그인</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>I forgot my password</source>
        <translation>비밀번호를 잊었습니다</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>두 비밀번호가 일치하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Who said the selected words?</source>
        <translation>선택한 부분은 누가 말했습니까?</translation>
    </message>
    <message>
        <source>Who said this turn?</source>
        <translation>이 발화는 누가 말했습니까?</translation>
    </message>
    <message>
        <source>Who speaks from here on?</source>
        <translation>여기부터는 누가 말합니까?</translation>
    </message>
    <message>
        <source>Turns copied with their roles: {0}.</source>
        <translation>역할과 함께 복사한 발화: {0}건.</translation>
    </message>
    <message>
        <source>{0} This note is not signed yet.</source>
        <translation>{0} 이 기록은 아직 서명되지 않았습니다.</translation>
    </message>
    <message>
        <source>A new speaker</source>
        <translation>새 화자</translation>
    </message>
</context>
<context>
    <name>SpeakersStrip</name>
    <message>
        <source>Roles confirmed</source>
        <translation>역할 확정됨</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>발화</translation>
    </message>
    <message>
        <source>Telling the speakers apart…</source>
        <translation>화자를 구분하는 중…</translation>
    </message>
</context>
<context>
    <name>SpeechSection</name>
    <message>
        <source>Speech model</source>
        <translation>음성 모델</translation>
    </message>
    <message>
        <source>The model that recognises each language, for everyone who uses this computer.</source>
        <translation>언어별 음성 인식 모델이며, 이 컴퓨터의 모든 사용자에게 적용됩니다.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>To install another model, run {0}. To adapt one to this ward&apos;s speech, run {1}.</source>
        <translation>다른 모델을 설치하려면 {0} 명령을, 이 병동의 음성에 맞추려면 {1} 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Not installed, so this language cannot be transcribed.</source>
        <translation>설치되어 있지 않아 이 언어는 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>Adapted from {0} for {1}.</source>
        <translation>{0} 모델을 {1}에 맞게 조정했습니다.</translation>
    </message>
    <message>
        <source>Not recommended for this language.</source>
        <translation>이 언어에는 권장하지 않습니다.</translation>
    </message>
    <message>
        <source>Not recommended: it was not compared on held-out terms.</source>
        <translation>권장하지 않음: 평가용 용어로 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>Errors on held-out speech: terms {0} → {1}, other words {2} → {3}.</source>
        <translation>평가용 음성의 오류율: 용어 {0} → {1}, 그 밖의 단어 {2} → {3}.</translation>
    </message>
    <message>
        <source>Not recommended.</source>
        <translation>권장하지 않습니다.</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>권장합니다.</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>모델을 불러오는 중…</translation>
    </message>
    <message>
        <source>Saved. It applies from the next note.</source>
        <translation>저장했습니다. 다음 기록부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>저장하지 못했습니다. {0}</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>The note&apos;s text</source>
        <translation>기록 내용</translation>
    </message>
    <message>
        <source>No words were recognised here.</source>
        <translation>여기서는 인식된 단어가 없습니다.</translation>
    </message>
    <message>
        <source>No words were recognised here. Listen, and type what was said.</source>
        <translation>여기서는 인식된 단어가 없습니다. 녹음을 듣고 말한 내용을 입력하십시오.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This note has no recording.</source>
        <translation>이 기록에는 녹음이 없습니다.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>The audio was erased ({0}).</source>
        <translation>녹음이 삭제되었습니다({0}).</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
</context>
<context>
    <name>Vanished</name>
    <message>
        <source>Tell your administrator. If the folder was moved or its disk is unplugged, put it back. Otherwise restore the latest backup with this command:</source>
        <translation>관리자에게 알리십시오. 폴더를 옮겼거나 디스크를 분리했다면 원래대로 돌려놓으십시오. 그렇지 않으면 다음 명령으로 최신 백업을 복원하십시오:</translation>
    </message>
    <message>
        <source>Start an empty workspace…</source>
        <translation>빈 작업 공간으로 시작…</translation>
    </message>
    <message>
        <source>The notes are missing</source>
        <translation>기록을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>This folder held Wardnote&apos;s notes and accounts, and they are no longer there.</source>
        <translation>이 폴더에 있던 Wardnote의 기록과 계정이 없어졌습니다.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>다시 찾기</translation>
    </message>
    <message>
        <source>Start again with no notes and no accounts?</source>
        <translation>기록과 계정 없이 새로 시작하시겠습니까?</translation>
    </message>
    <message>
        <source>The earlier notes will not be in it, and a backup cannot be merged with it later.</source>
        <translation>새 작업 공간에는 이전 기록이 없으며, 나중에 백업을 병합할 수도 없습니다.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>빈 상태로 시작</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>저장하지 못했습니다. {0}</translation>
    </message>
</context>
<context>
    <name>WardListSection</name>
    <message>
        <source>Ward list</source>
        <translation>병동 명단</translation>
    </message>
    <message>
        <source>Import today&apos;s patients from Excel or CSV, with a column each for the ID and the name. They can then be chosen from a list, or by scanning a wristband.</source>
        <translation>등록번호 열과 환자명 열이 있는 Excel 또는 CSV 파일에서 오늘의 환자를 가져옵니다. 이후 명단에서 고르거나 팔찌를 스캔해 선택할 수 있습니다.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>환자</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>환자명</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>식별번호</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>병상</translation>
    </message>
    <message>
        <source>On the list</source>
        <translation>명단 포함</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>명단 가져오기…</translation>
    </message>
    <message>
        <source>Correct the name…</source>
        <translation>환자명 정정…</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>{0} 읽는 중…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>No list has been imported.</source>
        <translation>가져온 명단이 없습니다.</translation>
    </message>
    <message>
        <source>Tables ({0})</source>
        <translation>표 ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Import a ward list</source>
        <translation>병동 명단 가져오기</translation>
    </message>
    <message>
        <source>Imported. Patients on the list: {0}.</source>
        <translation>가져왔습니다. 명단의 환자: {0}명.</translation>
    </message>
    <message>
        <source>The name is corrected.</source>
        <translation>환자명을 정정했습니다.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>파형</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 외 {1}건</translation>
    </message>
    <message>
        <source>(by sound)</source>
        <translation>(발음으로 찾음)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>기본 제공</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>승인됨</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>학습됨</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>자주 거부됨</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>폐기됨</translation>
    </message>
    <message>
        <source>{0}, ambiguous</source>
        <translation>{0}, 중의적</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>약품</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>진단</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>증상</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>처치</translation>
    </message>
    <message>
        <source>Medical test</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>기구</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>드레싱</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>해부</translation>
    </message>
    <message>
        <source>Organism</source>
        <translation>미생물</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>물질</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>투여 경로</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>빈도</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Not yet proposed in a signed note.</source>
        <translation>서명된 기록에서 아직 제안된 적이 없습니다.</translation>
    </message>
    <message>
        <source>Accept rate {0}%: {1} of {2}.</source>
        <translation>수락률 {0}%: {2}건 중 {1}건.</translation>
    </message>
    <message>
        <source>Not allowed. {0}</source>
        <translation>허용되지 않습니다. {0}</translation>
    </message>
    <message>
        <source>Also an ordinary word, so it should always be checked.</source>
        <translation>일반 단어이기도 하므로 항상 확인해야 합니다.</translation>
    </message>
    <message>
        <source>The same words are already written as {0}.</source>
        <translation>같은 말을 이미 {0}(으)로 표기하고 있습니다.</translation>
    </message>
    <message>
        <source>Looks like a person&apos;s name.</source>
        <translation>사람 이름으로 보입니다.</translation>
    </message>
    <message>
        <source>Signed sentences where reviewers did not use this term: {0}.</source>
        <translation>검토자가 이 용어를 사용하지 않고 서명한 문장: {0}건.</translation>
    </message>
    <message>
        <source>Stored sentences it would change: {0}. Signed notes stay as they are.</source>
        <translation>저장된 문장 중 이 항목으로 바뀔 문장: {0}건. 서명된 기록은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>It would change no stored sentence.</source>
        <translation>저장된 문장 중 이 항목으로 바뀔 문장은 없습니다.</translation>
    </message>
    <message>
        <source>{0} Only the latest were tried.</source>
        <translation>{0} 최근 문장만 시험했습니다.</translation>
    </message>
    <message>
        <source>A drug stays one to check until a second person approves it, or, if yours is the only account, until you approve it again on a later day.</source>
        <translation>약품은 다른 사람이 2차 승인할 때까지 확인이 필요한 제안으로 남습니다. 계정이 본인 것 하나뿐이면, 다음 날 이후 본인이 다시 승인할 때까지 그렇게 남습니다.</translation>
    </message>
    <message>
        <source>Waiting for a second approval: {0}. {1}</source>
        <translation>2차 승인 대기 중: {0}. {1}</translation>
    </message>
</context>
<context>
    <name>WorkingSection</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지했습니다.</translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Search notes</source>
        <translation>기록 검색</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Remove the filters</source>
        <translation>필터 해제</translation>
    </message>
</context>
<context>
    <name>WorklistModel</name>
    <message>
        <source>To review</source>
        <translation>검토 대상</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>서명 완료</translation>
    </message>
    <message>
        <source>No notes yet. Those that you record or import appear here.</source>
        <translation>아직 기록이 없습니다. 녹음하거나 가져온 기록이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>No note has all of these words. Try fewer, or a word&apos;s beginning.</source>
        <translation>이 단어가 모두 들어 있는 기록이 없습니다. 단어를 줄이거나 앞부분만 입력해 보십시오.</translation>
    </message>
    <message>
        <source>Every note is signed.</source>
        <translation>모든 기록이 서명되었습니다.</translation>
    </message>
    <message>
        <source>Every note has been copied.</source>
        <translation>모든 기록을 복사했습니다.</translation>
    </message>
    <message>
        <source>No note fits. Try fewer filters.</source>
        <translation>해당하는 기록이 없습니다. 필터를 줄여 보십시오.</translation>
    </message>
    <message>
        <source>These are the latest {0}. Search or filter to find older ones.</source>
        <translation>최근 {0}건입니다. 이전 기록은 검색이나 필터로 찾으십시오.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>복사 안 함</translation>
    </message>
    <message>
        <source>Signed by {0}</source>
        <translation>서명자: {0}</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>검토 가능(경고 있음)</translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation>검토 가능</translation>
    </message>
    <message>
        <source>Transcription failed</source>
        <translation>텍스트 변환 실패</translation>
    </message>
    <message>
        <source>Transcription stopped</source>
        <translation>텍스트 변환 중지됨</translation>
    </message>
    <message>
        <source>Recording paused</source>
        <translation>녹음 일시 정지됨</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 녹음 중</translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation>텍스트 변환 중…</translation>
    </message>
</context>
<context>
    <name>_Chooser</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
</context>
</TS>
