"""What the benchmarks of the whole app share: a throw-away workspace behind the real window."""

import json
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.ui.app import calm_the_collector
from wardnote.ui.shell.window import MainWindow
from wardnote.ui.theme import apply_theme
from wardnote.workspace.people.accounts import create_workspace
from wardnote.workspace.workspace import Workspace

NAME, PASSWORD = "Nurse", "long enough"


def start_qt() -> None:
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # The offscreen platform complains at every new layout.
    qInstallMessageHandler(lambda *message: None)
    apply_theme(QApplication.instance() or QApplication([]))


@contextmanager
def desk(language: str) -> Iterator[tuple[MainWindow, Workspace]]:
    with tempfile.TemporaryDirectory() as folder:
        workspace = create_workspace(Path(folder), NAME, PASSWORD, language)[0]
        with window_on(workspace) as window:
            yield window, workspace


@contextmanager
def window_on(workspace: Workspace) -> Iterator[MainWindow]:
    start_qt()
    window = MainWindow(workspace)
    try:
        window.resize(1366, 768)
        window.show()
        calm_the_collector()
        yield window
    finally:
        window.dictation.stop()
        window.close()
        workspace.close()


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def run_until(condition: Callable[[], object], every_s: float = 0.02) -> None:
    deadline = time.monotonic() + 4 * 3600
    while not condition():
        assert time.monotonic() < deadline
        run_for(every_s)


def is_finished(workspace: Workspace, note_id: int) -> bool:
    progress = workspace.progress(note_id)
    if progress and progress.stopped:
        raise SystemExit(progress.stopped)
    return progress is None


def joined_clips(folder: Path) -> Samples:
    """The clips that a manifest.jsonl lists, half a second apart."""
    rows = map(json.loads, (folder / "manifest.jsonl").read_text("utf-8").splitlines())
    pause = np.zeros(RATE // 2, np.float32)
    return np.concatenate([part for row in rows for part in (*decode(folder / row["audio"]), pause)])
