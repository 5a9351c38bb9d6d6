"""Asks before the window closes on work that is under way."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from wardnote.ui.widgets import Confirmation


def question_before_closing(parent: QWidget, is_recording: bool, has_unsigned_addenda: bool) -> Confirmation:
    losses = []
    if is_recording:
        question = QCoreApplication.translate("MainWindow", "Stop recording and close Wardnote?")
        verb = QCoreApplication.translate("MainWindow", "Stop and close")
        losses.append(
            QCoreApplication.translate(
                "MainWindow",
                "Everything said so far is kept. The note will be finished when Wardnote next opens.",
            )
        )
    else:
        question = QCoreApplication.translate("MainWindow", "Close Wardnote?")
        verb = QCoreApplication.translate("MainWindow", "Close anyway")
    if has_unsigned_addenda:
        losses.append(
            QCoreApplication.translate(
                "MainWindow", "An addendum that you or a colleague began is not signed, and will be lost."
            )
        )
    return Confirmation(parent, question, "\n\n".join(losses), verb)
