import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.window import PATIENCE_MS
from wardnote.errors import WardnoteError
from wardnote.ui.entrance.first_run import FirstRun
from wardnote.ui.entrance.sign_in import SignIn
from wardnote.ui.faults import explain
from wardnote.workspace.people.accounts import create_workspace, sign_in


def enter(field, text):
    field.setText(text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_the_first_run_ends_only_once_the_code_is_written_down(qtbot, themed, home):
    screen = FirstRun(home)
    screen.show()
    screen.name.setText("Lan")
    screen.language.set_language("vi")
    screen.password.setText("long enough")
    enter(screen.password_again, "long enuff")
    assert "not the same" in screen.error.text()
    enter(screen.password_again, "long enough")
    qtbot.waitUntil(screen.code.isVisible, timeout=PATIENCE_MS)
    try:
        screen.start_button.click()
        screen.close()
        assert screen.isVisible()
        screen.written_down.click()
        screen.start_button.click()
        assert not screen.isVisible()
        assert (screen.workspace.account.name, screen.workspace.preferences.language) == ("Lan", "vi")
    finally:
        screen.workspace.close()


def test_signing_in_needs_the_right_password(qtbot, themed, home):
    create_workspace(home, "Lan", "long enough", "vi")[0].close()
    screen = SignIn(home)
    screen.show()
    enter(screen.password, "not this one")
    qtbot.waitUntil(screen.error.isVisible, timeout=PATIENCE_MS)
    assert screen.workspace is None
    with qtbot.waitSignal(screen.accepted, timeout=PATIENCE_MS):
        enter(screen.password, "long enough")
    screen.workspace.close()


def test_the_recovery_code_sets_a_new_password(qtbot, themed, home):
    workspace, code = create_workspace(home, "Lan", "long enough", "vi")
    workspace.close()
    screen = SignIn(home)
    screen.show()
    screen.forgot_button.click()
    screen.new_password.setText("another one")
    screen.new_password_again.setText("another one")
    enter(screen.code, code[::-1])
    qtbot.waitUntil(screen.error.isVisible, timeout=PATIENCE_MS)
    with qtbot.waitSignal(screen.accepted, timeout=PATIENCE_MS):
        enter(screen.code, code.lower().replace("-", " ").replace("o", "0"))
    screen.workspace.close()
    with pytest.raises(WardnoteError, match="wrong"):
        sign_in(home, "Lan", "long enough")
    sign_in(home, "Lan", "another one").close()


def test_an_unexpected_fault_never_quotes_its_message(capsys):
    private = "폴리를 제거함"
    try:
        int(private)
    except ValueError as error:
        told = explain(error) + capsys.readouterr().err
    assert "ValueError" in told
    assert private not in told
