"""What the dictionary's screen asks of each of its tabs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wardnote.lexicon.entry import Entry
from wardnote.ui.dictionary.entry_form import EntryForm
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.words import Words

Handlers = dict[str, Callable[[], object]]


class Tab(QWidget):
    # Other commands may apply now.
    moved = Signal()

    def __init__(self, errands: Errands) -> None:
        super().__init__()
        self._errands, self._words = errands, Words(self)
        self._dictionary, self._reference = errands.dictionary, errands.reference

    def handlers(self) -> Handlers:
        """The commands that apply at this moment. The others are disabled."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Empties the tab, so that no key acts on an old row when it next shows."""
        raise NotImplementedError

    def _write(self, work: Callable[[], list[Entry] | None], done: str, count: int = 1) -> None:
        self._errands.write(
            work, lambda waiting: self._errands.said.emit(*self._words.outcome(done, waiting or [], count))
        )

    def _open_form(self, entries: Sequence[Entry], language: str = "") -> EntryForm:
        form = EntryForm(self, self._errands, entries, language)
        form.open()
        return form
