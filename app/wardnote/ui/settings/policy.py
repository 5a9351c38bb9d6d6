"""The ward's rules for locking and for the clipboard."""

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QSpinBox

from wardnote.store.settings import POLICY_RANGES
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, column, label, row
from wardnote.workspace.workspace import Workspace


class PolicySection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            workspace,
            self.tr("Ward policy"),
            self.tr(
                "These apply to everyone who uses this computer. Changes are saved at once, and audited."
            ),
        )
        self.numbers: dict[str, QSpinBox] = {}
        self.heads_copies = QCheckBox(self.tr("Start copied text with the patient's name and ID"))
        self.heads_copies.clicked.connect(lambda is_on: self._change("heads_copies", is_on))
        minutes, seconds = self.tr("minutes ({0} to {1})"), self.tr("seconds ({0} to {1})")
        self.fill(
            self._number("idle_lock_min", self.tr("Lock when Wardnote has not been used for"), minutes),
            self._number("locked_recording_min", self.tr("Stop a recording behind the lock after"), minutes),
            self._number("clipboard_s", self.tr("Clear a copied note from the clipboard after"), seconds),
            self.heads_copies,
            label(self.tr("That makes a paste into the wrong chart easy to see."), "quiet", wrap=True),
        )
        self._show()

    def _number(self, name: str, caption: str, unit: str) -> QBoxLayout:
        field = self.numbers[name] = QSpinBox()
        field.setRange(*POLICY_RANGES[name])
        field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        field.setProperty("role", "field")
        field.setMinimumWidth(90)
        field.setAccessibleName(caption)
        # Otherwise typing 120 would set 1, then 12.
        field.setKeyboardTracking(False)
        field.valueChanged.connect(lambda value: self._change(name, value))
        line = row(field, label(unit.format(*POLICY_RANGES[name]), "quiet"), STRETCH)
        return column(label(caption, wrap=True), line, spacing=4)

    def _change(self, name: str, value: object) -> None:
        self.save(policy=replace(self.workspace.preferences.policy, **{name: value}))
        self._show()

    def _show(self) -> None:
        policy = self.workspace.preferences.policy
        self.heads_copies.setChecked(policy.heads_copies)
        for name, field in self.numbers.items():
            field.blockSignals(True)
            field.setValue(round(getattr(policy, name)))
            field.blockSignals(False)
