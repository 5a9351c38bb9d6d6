"""Recent patients and the ward list's, narrowed as someone types."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from wardnote.language.folding import fold
from wardnote.store.patients import Patient
from wardnote.ui.theme import px
from wardnote.ui.wording import identifiers


class PatientList(QListWidget):
    def __init__(self, patients: Sequence[Patient]) -> None:
        super().__init__()
        self._patients = patients
        self._folded = [fold(f"{each.name} {each.identifier} {each.bed}") for each in patients]
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for patient in patients:
            QListWidgetItem(f"{patient.name}\n{identifiers(patient)}", self).setSizeHint(QSize(0, px(54)))

    def chosen(self) -> Patient | None:
        return next((self._patients[self.row(item)] for item in self.selectedItems()), None)

    def fitting(self) -> list[Patient]:
        return [patient for number, patient in enumerate(self._patients) if not self.isRowHidden(number)]

    def has_id_in(self, typed: str) -> bool:
        """A short ID is not looked for, since a bed may have the same number."""
        return any(
            len(each.identifier) > 4 and each.has_id(typed[-len(each.identifier) :])
            for each in self._patients
        )

    def narrow(self, typed: str) -> None:
        self.clearSelection()
        words = fold(typed).split()
        for number, folded in enumerate(self._folded):
            self.setRowHidden(number, not all(word in folded for word in words))

    def enter(self) -> None:
        """Takes the focus, on the first patient who fits."""
        if fitting := self.fitting():
            first = self._patients.index(fitting[0])
            self.setCurrentRow(first, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.setFocus()
