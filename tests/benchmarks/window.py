"""Time the launch, and every action with its repaint on a 60-minute transcript with 1,000 edits.

    python tests/benchmarks/window.py

It uses the display if there is one. Run it under `xvfb-run` to include the X server's share.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

sys.path.append(str(Path(__file__).parents[1]))

from desk import NAME, PASSWORD, run_for, run_until, window_on

from support.sound import sound_server
from support.ward import account_in
from wardnote.audio import RATE
from wardnote.note.rows import Heard, Signed, Started
from wardnote.note.transcript import Edit, Mark, Passage, Utterance, Word
from wardnote.store.store import Store
from wardnote.ui.shell.window import MainWindow
from wardnote.workspace.people.accounts import create_workspace, sign_in

LINES, LINE_S, SIGNED_NOTES = 1000, 3.6, 500
TEXT = "오늘 아침 폴리 카테터를 제거하고 왼쪽 다리 통증은 없다고 함"
# The real command, which reports when a screen is first painted and types the password itself.
LAUNCH = f"""
import time
from PySide6.QtCore import QTimer
from wardnote.ui.entrance.sign_in import SignIn
from wardnote.ui.shell.window import MainWindow
def painted(screen, then):
    waiting = [then]
    def paint(self, event):
        if waiting and waiting.pop():
            QTimer.singleShot(0, lambda: (print(time.time(), flush=True), then(self)))
    screen.paintEvent = paint
painted(SignIn, lambda self: (self.password.setText({PASSWORD!r}), self._sign_in()))
painted(MainWindow, MainWindow.close)
from wardnote.cli import main
main()
"""


def passage(number: int) -> Passage:
    start_s, words, at = number * LINE_S, [], 0
    for index, word in enumerate(TEXT.split()):
        words.append(Word(at, at + len(word), start_s + index * 0.3, start_s + index * 0.3 + 0.25, 0.9))
        at += len(word) + 1
    edit = Edit(6, 12, TEXT[6:12], "Foley catheter", "dictionary", "exact", "sure" if number % 4 else "check")
    mark = Mark(19, 21, "side", "A side of the body")
    return Passage(Utterance(TEXT, start_s, start_s + LINE_S, tuple(words)), (edit,), (mark,))


def fill(store: Store) -> tuple[int, int]:
    """A busy ward's worklist, a short draft, and an hour stored in the small chunks that dictation makes."""
    patient, account = store.patients.ensure("Sample", "001", "3"), account_in(store, NAME)
    chunk = np.random.default_rng(0).normal(0, 0.02, round(0.3 * RATE)).astype(np.float32)
    with store.transaction():
        for _ in range(SIGNED_NOTES):
            store.notes.append(store.notes.create(patient, account, Started("ko")), Signed(TEXT), account)
        short, long = (store.notes.create(patient, account, Started("ko")) for _ in range(2))
        store.notes.append(short, Heard(0, passage(0)))
        for number in range(LINES):
            store.notes.append(long, Heard(number, passage(number)))
        for _ in range(round(LINES * LINE_S / 0.3)):
            store.recordings.append(long, chunk)
    return short, long


def time_launch(folder: Path) -> None:
    environment = os.environ | {"WARDNOTE_HOME": str(folder)}
    if not environment.get("DISPLAY"):
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    started = time.time()
    output = subprocess.check_output([sys.executable, "-c", LAUNCH], env=environment)
    entrance, window = map(float, output.split())
    print(
        f"launch to sign-in {entrance - started:.2f} s; password to the open note {window - entrance:.2f} s"
    )


def stalls_ms(seconds: float) -> list[float]:
    """What the window does unasked shows as the gaps between the ticks of a fast timer."""
    ticks, timer = [time.perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    run_for(seconds)
    timer.stop()
    return (1000 * np.diff(ticks)).tolist()


def time_actions(window: MainWindow, short: int, long: int) -> dict[str, list[float]]:
    times_ms, editor = defaultdict(list), window.review.editor

    def timed(name: str, action: Callable[[], object]) -> None:
        started = time.perf_counter()
        action()
        QApplication.processEvents()
        QApplication.processEvents()  # The first round can ask for a new layout.
        times_ms[name].append(1000 * (time.perf_counter() - started))
        times_ms["between actions"] += stalls_ms(0.05)

    def command(*names: str) -> None:
        for name in names:
            timed(name, window.commands[name].trigger)

    for turn in range(5):
        window.show_note(short)
        run_for(0.03)
        timed("open the note", lambda: window.show_note(long))
        command("next", "previous", "accept", "reject", "undo", "redo", "next_mark", "retype")
        timed("type", lambda: QTest.keyClick(editor, Qt.Key.Key_A))
        timed("page down", lambda: QTest.keyClick(editor, Qt.Key.Key_PageDown))
        scroll = editor.verticalScrollBar()
        timed("jump", lambda scroll=scroll, turn=turn: scroll.setValue(scroll.maximum() * (turn + 1) // 5))
        timed("repaint", window.repaint)
        command("play", "faster", "slower", "play", "accept_sure", "undo", "leave_rest", "undo", "sign")
        command("dictionary", "back", "settings", "back")
    command("record_more")
    run_until(lambda: window.dictation.recording.state == "recording")
    times_ms["while dictating"] = stalls_ms(4)
    command("pause", "pause", "record")
    return times_ms


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sound_server():
        folder = Path(name)
        workspace = create_workspace(folder, NAME, PASSWORD, "ko")[0]
        short, long = fill(workspace._store)
        workspace.close()
        time_launch(folder)
        workspace = sign_in(folder, NAME, PASSWORD)
        with window_on(workspace) as window:
            run_for(10)  # The model loads meanwhile.
            times_ms = time_actions(window, short, long)
    for action, times in sorted(times_ms.items(), key=lambda item: -max(item[1])):
        print(f"{action:16} worst {max(times):5.1f} ms, median {np.median(times):5.1f} ms")


if __name__ == "__main__":
    main()
