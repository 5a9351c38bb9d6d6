"""The addenda, under the signed text."""

from wardnote.store.addenda import Addendum
from wardnote.ui.review.copyable import Reading
from wardnote.ui.theme import font
from wardnote.ui.wording import when
from wardnote.workspace.notes.open_note import OpenNote

_MOST_ROWS = 7


class Addenda(Reading):
    def __init__(self) -> None:
        super().__init__("")
        self._shown: list[Addendum] = []
        self.setAccessibleName(self.tr("Addenda"))
        self.setFont(font(16))
        self.setProperty("role", "addenda")
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.hide()

    def show_addenda(self, note: OpenNote | None, addenda: list[Addendum]) -> None:
        self._note = note
        if addenda == self._shown:
            return
        self._shown, heading = addenda, self.tr("Addendum · {0} · {1} · Reason: {2}")
        self.show_sections([(heading.format(a.author, when(a.at), a.reason), a.text) for a in addenda])
        self.setVisible(bool(addenda))
        self._fit()

    def _fit(self) -> None:
        # A plain document's height is in rows.
        rows = min(round(self.document().size().height()), _MOST_ROWS)
        self.setFixedHeight(round((rows + 2) * self.fontMetrics().lineSpacing()))
