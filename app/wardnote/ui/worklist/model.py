"""The worklist's rows: a heading for each group, then its notes."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from wardnote.store.notes import NoteSummary
from wardnote.ui.wording import identifiers
from wardnote.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Heading:
    title: str
    count: int


@dataclass(frozen=True)
class NoteRow:
    summary: NoteSummary
    state: str
    needs_attention: bool = False
    # How much is transcribed, while that is under way.
    fraction: float | None = None


class WorklistModel(QAbstractListModel):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.rows: list[Heading | NoteRow] = []

    def refresh(self) -> None:
        drafts, signed = self._workspace.notes.drafts(), self._workspace.notes.signed()
        rows: list[Heading | NoteRow] = [
            Heading(self.tr("To review"), len(drafts)),
            *map(self._draft_row, drafts),
            Heading(self.tr("Signed"), len(signed)),
            *(NoteRow(note, self.tr("Signed by {0}").format(note.signer)) for note in signed),
        ]
        if list(map(type, rows)) == list(map(type, self.rows)):
            self.rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def note_rows(self) -> dict[int, int]:
        """Each note's row number by its id, in the order shown."""
        return {row.summary.id: number for number, row in enumerate(self.rows) if isinstance(row, NoteRow)}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        row = self.rows[index.row()]
        if isinstance(row, Heading):
            return f"{row.title}, {row.count}"
        return f"{row.summary.patient.name}, {identifiers(row.summary.patient)}, {row.state}"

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
