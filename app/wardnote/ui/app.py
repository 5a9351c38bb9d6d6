"""Starts the window."""

import gc
import signal
import sys
import threading
from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from wardnote.folders import home_folder
from wardnote.ui.entrance.first_run import FirstRun
from wardnote.ui.entrance.sign_in import SignIn
from wardnote.ui.faults import explain
from wardnote.ui.shell.window import MainWindow
from wardnote.ui.theme import apply_theme
from wardnote.workspace.accounts import workspace_exists
from wardnote.workspace.demo import open_demo
from wardnote.workspace.workspace import Workspace


def run(demo: bool = False) -> int:
    application = QApplication(["wardnote"])
    apply_theme(application)
    # Qt's loop would hold Ctrl+C back. Stopping dead is safe, since every action is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _send_faults_to(lambda message: None)
    workspace = open_demo() if demo else _enter()
    if workspace is None:
        return 0
    try:
        window = MainWindow(workspace, demo=demo)
        _send_faults_to(window.messages.say)
        window.showMaximized()
        calm_the_collector()
        return application.exec()
    finally:
        workspace.close()


def calm_the_collector() -> None:
    """Otherwise Python walks Qt's bindings and a long note over and over, which is felt as a stutter."""
    gc.freeze()
    gc.set_threshold(20_000)


def _enter() -> Workspace | None:
    folder = home_folder()
    entrance = SignIn(folder) if workspace_exists(folder) else FirstRun(folder)
    entrance.exec()
    return entrance.workspace


def _send_faults_to(show: Callable[[str], None]) -> None:
    """Python's own hooks would print an exception's message, which could quote a note."""
    sys.excepthook = lambda kind, error, trace: show(explain(error))
    sys.unraisablehook = lambda fault: fault.exc_value and explain(fault.exc_value)
    threading.excepthook = lambda fault: fault.exc_value and explain(fault.exc_value)
