"""Starts the window."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing

from PySide6.QtWidgets import QApplication

from wardnote.folders import home_folder
from wardnote.ui.appearance import apply_appearance
from wardnote.ui.entrance.way_in import enter
from wardnote.ui.faults import explain
from wardnote.ui.shell.instance import Instance
from wardnote.ui.shell.shift import Shift
from wardnote.workspace.demo import open_demo


def run(demo: bool = False) -> int:
    application = QApplication(["wardnote"])
    apply_appearance(application, None)
    # Qt's loop would hold Ctrl+C back. Stopping dead is safe, since every action is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _send_faults_to(lambda message: None)
    with closing(Instance()) as instance:
        workspace = open_demo() if demo else enter(home_folder, instance.claim)
        if workspace is None:
            return 0
        try:
            shift = Shift(application, workspace)
        except BaseException:
            workspace.close()
            raise
        with closing(shift):
            _send_faults_to(lambda message: shift.window.messages.say(message))
            shift.window.showMaximized()
            calm_the_collector()
            return application.exec()


def calm_the_collector() -> None:
    """Otherwise Python walks Qt's bindings and a long note over and over, which is felt as a stutter."""
    gc.freeze()
    gc.set_threshold(20_000)


def _send_faults_to(show: Callable[[str], None]) -> None:
    """Python's own hooks would print an exception's message, which could quote a note."""
    sys.excepthook = lambda kind, error, trace: show(explain(error))
    sys.unraisablehook = lambda fault: fault.exc_value and explain(fault.exc_value)
    threading.excepthook = lambda fault: fault.exc_value and explain(fault.exc_value)
