"""The worklist's rows: a heading for each group, then its notes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from wardnote.errors import WardnoteError
from wardnote.store.notes import NoteSummary, Sieve
from wardnote.ui.background import Background
from wardnote.ui.faults import explain
from wardnote.ui.wording import identifiers, when
from wardnote.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
Found = tuple[list[NoteSummary], list[NoteSummary]]
MOST_SHOWN = 200
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Heading:
    title: str
    count: str


@dataclass(frozen=True)
class Remark:
    text: str


@dataclass(frozen=True)
class NoteRow:
    summary: NoteSummary
    state: str
    needs_attention: bool = False
    # How much is transcribed, while that is under way.
    fraction: float | None = None


Row = Heading | Remark | NoteRow


class WorklistModel(QAbstractListModel):
    # The rows now answer the latest search.
    settled = Signal()

    def __init__(self, workspace: Workspace, sieve: Callable[[], Sieve], parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._sieve, self._background = workspace, sieve, Background(self)
        self._asked: tuple[Sieve, int] | None = None
        self._found: Found = [], []
        self.is_searching = False
        self.rows: list[Row] = []

    def refresh(self, *, afresh: bool = False) -> None:
        """Called at every change to any note, so the store is asked only if its answer may differ."""
        if self._workspace.access.state == "over" or self.is_searching:
            return
        asked = sieve, _ = self._sieve(), self._workspace.notes.list_version()
        if asked == self._asked and not afresh:
            self._show(sieve)
            return
        find = partial(self._workspace.notes.find, sieve, MOST_SHOWN + 1)
        if sieve.words:
            self.is_searching = True
            self._background.run(find, partial(self._take, asked), self._fail)
            return
        try:
            self._take(asked, find())
        except WardnoteError as error:
            self._fail(explain(error))

    def note_rows(self) -> dict[int, int]:
        """Each note's row number by its id, in the order shown."""
        return {row.summary.id: number for number, row in enumerate(self.rows) if isinstance(row, NoteRow)}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        row = self.rows[index.row()]
        if isinstance(row, NoteRow):
            note = row.summary
            return f"{note.patient.name}, {identifiers(note.patient)}, {row.state}, {when(note.event_at)}"
        return f"{row.title}, {row.count}" if isinstance(row, Heading) else row.text

    def _take(self, asked: tuple[Sieve, int], found: Found) -> None:
        self._asked, self._found, self.is_searching = asked, found, False
        self.refresh()  # The words or the notes may have changed meanwhile.

    def _fail(self, cause: str) -> None:
        self._asked, self.is_searching = None, False
        self._replace([Remark(cause)])

    def _show(self, sieve: Sieve) -> None:
        drafts, signed = self._found
        if drafts or signed:
            rows = self._group(self.tr("To review"), drafts, self._draft_row)
            if not sieve.unsigned:
                rows += self._group(self.tr("Signed"), signed, self._signed_row)
        else:
            rows = [Remark(self._why_empty(sieve))]
        self._replace(rows)
        self.settled.emit()

    def _why_empty(self, sieve: Sieve) -> str:
        if sieve == Sieve():
            return self.tr("No notes yet. Those that you record or import appear here.")
        if sieve == Sieve(sieve.words):
            return self.tr("No note has all of these words. Try fewer, or a word's beginning.")
        if sieve == Sieve(unsigned=True):
            return self.tr("Every note is signed.")
        if sieve == Sieve(not_copied=True):
            return self.tr("Every note has been copied.")
        return self.tr("No note fits. Try fewer filters.")

    def _group(self, title: str, notes: list[NoteSummary], as_row: Callable[[NoteSummary], Row]) -> list[Row]:
        if len(notes) <= MOST_SHOWN:
            return [Heading(title, str(len(notes))), *map(as_row, notes)]
        more = self.tr("These are the latest {0}. Search or filter to find older ones.").format(MOST_SHOWN)
        return [Heading(title, f"{MOST_SHOWN}+"), *map(as_row, notes[:MOST_SHOWN]), Remark(more)]

    def _replace(self, rows: list[Row]) -> None:
        # While only states change, the keyboard's place and the rows' heights can stay.
        if list(map(_identity, rows)) == list(map(_identity, self.rows)):
            self.rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def _signed_row(self, note: NoteSummary) -> NoteRow:
        if note.copied_at is None:
            return NoteRow(note, self.tr("Not copied"), needs_attention=True)
        return NoteRow(note, self.tr("Signed by {0}").format(note.signer))

    def _draft_row(self, note: NoteSummary) -> NoteRow:
        progress = self._workspace.progress(note.id)
        if progress is None:
            state = self.tr("Ready, with a warning") if note.notice else self.tr("Ready to review")
            return NoteRow(note, state, bool(note.notice))
        if progress.stopped is not None:
            state = self.tr("Transcription failed") if progress.stopped else self.tr("Transcription stopped")
            return NoteRow(note, state, needs_attention=True)
        if progress.is_dictating:
            is_paused = progress.feed == "paused"
            return NoteRow(note, self.tr("Recording paused") if is_paused else self.tr("● Recording"), True)
        return NoteRow(note, self.tr("Transcribing…"), fraction=progress.fraction)


def _identity(row: Row) -> object:
    return row.summary.id if isinstance(row, NoteRow) else row
