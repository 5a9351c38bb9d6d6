"""Takes files one at a time, and asks for the patient of each."""

import time
from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from wardnote.errors import WardnoteError
from wardnote.store.patients import Patient
from wardnote.ui.background import Background
from wardnote.ui.importing.patient_form import PatientForm
from wardnote.workspace.workspace import Workspace

_PATTERNS = "*.wav *.flac *.mp3 *.m4a *.aac *.ogg *.opus *.wma *.amr *.3gp *.webm *.dss"
# A note that starts later than this was queued, and its importer has turned to other work.
_PROMPT_S = 3


class Imports(QObject):
    # The new note's id, and whether the person is still waiting to see it.
    started = Signal(int, bool)
    failed = Signal(str)

    def __init__(self, window: QWidget, workspace: Workspace, background: Background) -> None:
        super().__init__(window)
        self._window, self._workspace, self._background = window, workspace, background
        self.form: PatientForm | None = None
        self._waiting: deque[Path] = deque()
        self._asked = 0
        self._failures: list[str] = []

    def browse(self) -> None:
        dialog = QFileDialog(self._window, self.tr("Import audio"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setNameFilters([self.tr("Audio ({0})").format(_PATTERNS), self.tr("All files (*)")])
        dialog.filesSelected.connect(lambda names: self.add(map(Path, names)))
        dialog.open()

    def add(self, paths: Iterable[Path]) -> None:
        self._waiting.extend(paths)
        if self.form is None:
            self._asked, self._failures = 0, []
            self._ask_next()

    def _ask_next(self) -> None:
        self.form = None
        if not self._waiting:
            return
        path = self._waiting.popleft()
        self._asked += 1
        total = self._asked + len(self._waiting)
        subject = (
            self.tr("File {0} of {1}: {2}").format(self._asked, total, path.name) if total > 1 else path.name
        )
        self.form = PatientForm(
            self._window,
            self._workspace,
            subject,
            question=self.tr("Whose recording is this?"),
            verb=self.tr("Import"),
            skippable=total > 1,
        )
        self.form.chosen.connect(partial(self._import, path))
        self.form.skipped.connect(self._ask_next)
        self.form.rejected.connect(self._give_up)
        self.form.open()

    def _give_up(self) -> None:
        self._waiting.clear()
        self.form = None

    def _import(self, path: Path, patient: Patient, language: str, is_conversation: bool) -> None:
        deadline = time.monotonic() + _PROMPT_S
        try:
            self._background.watch(
                self._workspace.import_audio(path, patient, language, consented_conversation=is_conversation),
                lambda note_id: self.started.emit(note_id, time.monotonic() < deadline),
                self._fail,
            )
        except WardnoteError as error:
            self._fail(str(error))
        self._ask_next()

    def _fail(self, message: str) -> None:
        self._failures.append(self.tr("Not imported: {0}").format(message))
        self.failed.emit("\n".join(self._failures))
