"""Time opening, filtering and searching the worklist, with its repaint, among 50,000 notes.

    python tests/benchmarks/worklist.py [NOTES]

The notes are random draws from the shipped dictionaries' terms, around a few words that are in most of them.
"""

import csv
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

sys.path.append(str(Path(__file__).parents[1]))

from desk import NAME, PASSWORD, start_qt

from support.ward import account_in
from wardnote.note.rows import Heard, Signed, Started
from wardnote.note.transcript import Passage, Utterance
from wardnote.store.store import Store
from wardnote.ui.app import calm_the_collector
from wardnote.ui.worklist.view import Worklist
from wardnote.workspace.people.accounts import create_workspace, sign_in
from wardnote.workspace.workspace import Workspace

PATIENTS, DRAFTS, TERMS_A_NOTE, RUNS = 5000, 30, 20, 7
COMMON = "환자가 통증을 호소하여 투여함", "Bệnh nhân đau đầu", "Le patient présente un œdème"
QUERIES = "통증이", "benh nhan dau", "oedeme", "foley catheter", "00001234", "nowhere", "p", "환"


def fill(store: Store, count: int) -> None:
    chance, terms = random.Random(0), set()
    for path in (Path(__file__).parents[2] / "dictionaries").rglob("*.csv"):
        for row in csv.DictReader(path.read_text("utf-8").splitlines()):
            terms |= {row.get("term") or "", row.get("heard") or ""}
    words, nurses = sorted(terms), [account_in(store, name) for name in (NAME, *"ABCDEFGHI")]
    with store.transaction():
        patients = [store.patients.ensure(f"Sample {n}", f"{n:08}", str(n % 40)) for n in range(PATIENTS)]
    # In batches, so that the index is in several segments, as it is in use.
    for first in range(0, count, 500):
        with store.transaction():
            for number in range(first, min(first + 500, count)):
                text = " ".join([*chance.sample(COMMON, 2), *chance.choices(words, k=TERMS_A_NOTE)])
                nurse = chance.choice(nurses)
                note_id = store.notes.create(chance.choice(patients), nurse, Started("ko"))
                store.notes.append(note_id, Heard(0, Passage(Utterance(text), (), ())))
                if number < count - DRAFTS:
                    store.notes.append(note_id, Signed(text), nurse)
                    at = datetime.now(UTC) - timedelta(minutes=10 * (count - number))
                    stamp = at.isoformat(timespec="milliseconds")
                    store.notes.set(note_id, event_at=stamp, copied_at=stamp if number % 1000 else None)


def opened(workspace: Workspace) -> Worklist:
    worklist = Worklist(workspace)
    worklist.resize(228, 500)
    worklist.show()
    return worklist


def search(worklist: Worklist, words: str) -> None:
    loop = QEventLoop()
    worklist.notes.settled.connect(loop.quit)
    worklist.search.setFocus()
    worklist.search.setText(words)
    QTest.keyClick(worklist.search, Qt.Key.Key_Escape if not words else Qt.Key.Key_Return)
    if words:
        loop.exec()


def report(name: str, action: Callable[[], object], undo: Callable[[], object]) -> None:
    wall_ms, cpu_ms = [], []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        action()
        QApplication.processEvents()
        wall_ms.append(1000 * (time.perf_counter() - wall))
        cpu_ms.append(1000 * (time.process_time() - cpu))
        undo()
        QApplication.processEvents()
    figures = (f"median {statistics.median(ms):4.0f}, worst {max(ms):4.0f} ms" for ms in (wall_ms, cpu_ms))
    print("wall {} | CPU {} |".format(*figures), name, flush=True)


def measure(workspace: Workspace) -> None:
    start_qt()
    # The sign-in screen has loaded the fonts by now. The database's cache is still cold.
    entrance, others = QLineEdit(" ".join(COMMON)), []
    entrance.show()
    QApplication.processEvents()
    calm_the_collector()
    report("open", lambda: others.append(opened(workspace)), lambda: others.pop().close())
    worklist = opened(workspace)
    worklist.activateWindow()
    QApplication.processEvents()
    filters = worklist.filters
    for action in (filters.mine, filters.unsigned, filters.not_copied, filters.today):
        report(action.text(), action.trigger, filters.lift)
    for words in QUERIES:
        report(f"search {words}", partial(search, worklist, words), partial(search, worklist, ""))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        workspace = create_workspace(Path(folder), NAME, PASSWORD, "en")[0]
        fill(workspace.station.store, int(sys.argv[1]) if sys.argv[1:] else 50_000)
        workspace.close()
        workspace = sign_in(Path(folder), NAME, PASSWORD)
        try:
            measure(workspace)
        finally:
            workspace.close()


if __name__ == "__main__":
    main()
