"""The window's sidebar, and what it shows when nothing is open."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication, QWidget

from wardnote.errors import WardnoteError
from wardnote.speech.folders import model_folder, model_for
from wardnote.ui.commands import Commands
from wardnote.ui.faults import explain
from wardnote.ui.widgets import STRETCH, KeyButton, column, frame, label, row
from wardnote.workspace.workspace import Workspace


def sidebar(workspace: Workspace, commands: Commands, worklist: QWidget | None) -> QWidget:
    logo = label()
    logo.setPixmap(QApplication.windowIcon().pixmap(28))
    footnote = (
        QCoreApplication.translate("MainWindow", "Signed in as {0}").format(workspace.account.name)
        if workspace.has_accounts
        else QCoreApplication.translate("MainWindow", "Demo: nothing here is kept")
    )
    offered = {
        "dictionary": workspace.may("annotator"),
        "settings": True,
        "help": True,
        "lock": workspace.has_accounts,
    }
    links = (KeyButton(commands[name], "flat") for name, is_offered in offered.items() if is_offered)
    notes = (KeyButton(commands["record"], "primary"), KeyButton(commands["import"])) if worklist else ()
    layout = column(
        row(logo, label("Wardnote", "heading"), STRETCH, spacing=10, margins=(4, 4)),
        *notes,
        worklist or STRETCH,
        column(*links, row(label(footnote, "quiet", wrap=True), margins=(11, 4)), spacing=0),
        margins=(12, 12),
    )
    made = frame(layout, "sidebar")
    # Set once, with room to spare, so that a button whose text changes does not move the note.
    made.setFixedWidth(max(252, 18 * made.font().pixelSize(), made.minimumSizeHint().width()))
    return made


def welcome(workspace: Workspace, commands: Commands) -> QWidget:
    if workspace.may("nurse"):
        title = QCoreApplication.translate("MainWindow", "No note is open")
        about = QCoreApplication.translate(
            "MainWindow", "Dictate a note, or drop a recording anywhere in this window."
        )
        command = "record"
    elif workspace.account.rights:
        title = QCoreApplication.translate("MainWindow", "Welcome")
        about = QCoreApplication.translate("MainWindow", "Only a nurse's account can work with notes.")
        command = "dictionary" if workspace.may("annotator") else "settings"
    else:
        title = QCoreApplication.translate("MainWindow", "This account has no rights yet")
        about = QCoreApplication.translate("MainWindow", "Ask an administrator to give it some.")
        command = "lock"
    texts = [label(title, "title", wrap=True), label(about, "large", wrap=True)]
    if command == "record":
        texts.append(label("WAV · MP3 · M4A · FLAC · OGG · WMA · AMR", "quiet"))
        if warning := _missing_model(workspace.preferences.language):
            texts.append(label(warning, "error", wrap=True))
    for text in texts:
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    action = row(STRETCH, KeyButton(commands[command], "primary"), STRETCH)
    return frame(column(STRETCH, *texts, action, STRETCH, spacing=14, margins=(24, 0)))


def _missing_model(language: str) -> str:
    try:
        model_folder(model_for(language))
    except WardnoteError as error:
        advice = QCoreApplication.translate(
            "MainWindow", "You can record, but no text will appear yet. Tell your administrator this:"
        )
        return f"{advice}\n{explain(error)}"
    return ""
