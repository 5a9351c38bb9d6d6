"""From one nurse's correction to the whole ward's dictionary, and back."""

from wardnote.workspace.people.accounts import create_workspace, sign_in

HEARD, TERM, PASSWORD = "조르바플렉스", "Zorbaflex", "long enough"


def dictate(nurse) -> list[tuple[str, str]]:
    workspace = nurse.workspace
    nurse.window.show_note(
        workspace.add_text(f"상처에 {HEARD} 적용함", workspace.patients.ensure("김민수", "1"), "ko")
    )
    nurse.wait_for_text()
    return [(edit.after, edit.tier) for _, edit in nurse.review.pending()]


def test_an_approved_correction_is_sure_for_a_colleague_until_it_is_rolled_back(sit_down, home):
    nurse = sit_down(create_workspace(home, "박지은", PASSWORD, "ko")[0])
    nurse.workspace.staff.add("이수진", PASSWORD, ["nurse", "annotator"])
    dictate(nurse)
    nurse.press("Shift+F8")
    nurse.select(HEARD)
    nurse.type(TERM)
    for _ in list(nurse.review.doubts()):
        nurse.press("Tab", "F6")
    nurse.press("F12")
    nurse.wait_until(lambda: "1 new" in nurse.window.commands["dictionary"].text())
    assert dictate(nurse) == [(TERM, "check")]
    nurse.press("Ctrl+D")
    nurse.wait_for_dictionary()
    nurse.press("F2")
    nurse.leave()

    colleague = sit_down(sign_in(home, "이수진", PASSWORD))
    screen = colleague.window.dictionary
    assert dictate(colleague) == [(TERM, "sure")]
    colleague.press("Ctrl+D", "Ctrl+Tab", "Ctrl+Tab")
    colleague.wait_for_dictionary()
    assert [row[1:] for row in screen.history.table.rows] == [("박지은", "Approved", f"{HEARD} → {TERM}")]
    colleague.press("Ctrl+R")
    colleague.answer("Roll back")
    colleague.press("Ctrl+Tab")
    colleague.wait_for_dictionary()
    assert [row[:3] for row in screen.queue.table.rows] == [(HEARD, TERM, "Corrected")]
    assert dictate(colleague) == [(TERM, "check")]
