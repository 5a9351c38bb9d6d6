"""Backs the workspace up, checks it, and says how to restore it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from wardnote.store.audit import Event as Audited
from wardnote.store.backup import SUFFIX
from wardnote.ui.background import Background
from wardnote.ui.settings.working import WorkingSection
from wardnote.ui.widgets import STRETCH, button, captioned, label, row
from wardnote.ui.wording import when
from wardnote.workspace.administration.backups import Backups, usual_name
from wardnote.workspace.administration.verifying import Verified
from wardnote.workspace.workspace import Workspace


class BackupSection(WorkingSection):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            background,
            self.tr("Backup"),
            self.tr(
                "A backup is one file with every note, recording and account, and the ward's dictionary."
                " Notes and recordings stay encrypted in it. Keep it on another disk."
            ),
        )
        self._backups = Backups(workspace.station.store, workspace.access)
        self.last = label(wrap=True)
        self.back_up_button = button(self.tr("Back up now…"), self._browse, primary=True)
        self.verify_button = button(self.tr("Verify the workspace"), self._verify)
        self._starters = [self.back_up_button, self.verify_button]
        command = QLineEdit("wardnote workspace restore FILE", readOnly=True)
        restoring = self.tr(
            "It needs an administrator's password or the recovery code. It checks the backup, says how many"
            " later notes would be lost, and asks before it changes anything."
        )
        self.fill(
            self.last,
            row(self.back_up_button, self.verify_button, STRETCH),
            self.verdict,
            row(self.bar, self.stop_button),
            label(self.tr("Restoring"), "heading"),
            captioned(self.tr("Close Wardnote, then run this with the backup in place of FILE"), command),
            label(restoring, "quiet", wrap=True),
        )
        self._set_busy(False)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def back_up(self, path: Path) -> None:
        def done(_: None) -> None:
            self.verdict.say(self.tr("Backed up to {0}").format(path), "good")
            self._refresh()

        self._start(
            self.tr("Backing up. You can go on working."),
            lambda told: self._backups.back_up(path, told),
            done,
        )

    def _refresh(self) -> None:
        self._background.run(self._backups.last, self._show_last, self.verdict.say)

    def _show_last(self, last: Audited | None) -> None:
        self.last.setText(
            self.tr("Last backup: {0}, by {1}").format(when(last.at), last.account)
            if last
            else self.tr("No backup has been made yet.")
        )

    def _browse(self) -> None:
        kind = self.tr("Wardnote backup (*{0})").format(SUFFIX)
        dialog = QFileDialog(self, self.tr("Save the backup"), str(Path.home()), kind)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX.lstrip("."))
        dialog.selectFile(usual_name())
        dialog.fileSelected.connect(lambda name: self.back_up(Path(name)))
        dialog.open()

    def _verify(self) -> None:
        def done(found: Verified) -> None:
            told = self.tr("Nothing is damaged or changed. Signed notes: {0}. Rows of the audit log: {1}.")
            self.verdict.say(told.format(found.signed_notes, found.audit_rows), "good")

        self._start(self.tr("Verifying. You can go on working."), self._backups.verify, done)
