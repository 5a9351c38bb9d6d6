"""Adds an entry, edits one or merges several. Nothing is saved before its impact has been shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QPlainTextEdit, QWidget

from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import tidy
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.words import Words
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Banner, button, captioned, column, label, row
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.dictionary.reference import Impact

_PAUSE_MS = 200


@dataclass(frozen=True)
class _Plan:
    entries: list[Entry]
    replaces: list[Entry]
    impacts: list[Impact]


class EntryForm(QDialog):
    def __init__(self, parent: QWidget, errands: Errands, originals: Sequence[Entry], language: str) -> None:
        super().__init__(parent)
        self._errands, self._originals, self._words = errands, list(originals), Words(self)
        self._plan: _Plan | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        titles = self.tr("Add an entry"), self.tr("Edit the entry"), self.tr("Merge into one term")
        self.setWindowTitle(titles[min(len(originals), 2)])
        first, is_merge = originals[0] if originals else Entry("", language=language), len(originals) > 1
        self.term = _choices([each.term for each in originals], first.term)
        self.heard = QLineEdit(", ".join(dict.fromkeys(each.heard for each in originals)))
        self.heard.setPlaceholderText(self.tr("Empty: found by sound alone"))
        self.language = QComboBox()
        for code, name in {"": self.tr("All languages"), **LANGUAGE_NAMES}.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(self.language.findData(first.language))
        self.heard.setEnabled(not is_merge)
        self.language.setEnabled(not is_merge)
        categories = self._words.categories()
        self.category = _choices(["", *categories.values()], categories.get(first.category, first.category))
        self.ambiguous = QCheckBox(self.tr("Ambiguous: it can mean something else, so always check it"))
        self.ambiguous.setChecked(any(each.ambiguous for each in originals))
        self.everywhere = QCheckBox(self.tr("Use this spelling for every heard form of the term"))
        self.warnings, self.impact = Banner(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.impact.setProperty("role", "boxed")
        self.save = button(self.tr("Save and approve"), self._save, primary=True)
        self.setLayout(
            column(
                label(self.windowTitle(), "heading"),
                row(captioned(self.tr("Written as"), self.term), captioned(self.tr("Heard as"), self.heard)),
                row(
                    captioned(self.tr("Language"), self.language),
                    captioned(self.tr("Category"), self.category),
                ),
                self.ambiguous,
                self.everywhere,
                self.warnings,
                captioned(self.tr("Impact"), self.impact),
                row(STRETCH, button(self.tr("Cancel"), self.reject), self.save),
                spacing=10,
                margins=(24, 20),
            )
        )
        for field in (self.term, self.heard, self.language, self.category):
            field.setMinimumWidth(px(290))
        self.everywhere.setVisible(len(originals) == 1)
        self.resize(640, 560)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check)
        for box in (self.term, self.language, self.category):
            box.currentTextChanged.connect(self._outdate)
        for signal in (self.heard.textChanged, self.ambiguous.toggled, self.everywhere.toggled):
            signal.connect(self._outdate)
        self._outdate()
        self.term.setFocus()

    def done(self, result: int) -> None:
        # It stays open while it saves, to show a refusal beside what was typed.
        if self.isEnabled():
            self._pause.stop()
            self._errands.drop(self)
            super().done(result)

    def _outdate(self) -> None:
        self._errands.drop(self)
        self.save.setEnabled(False)
        has_term = bool(tidy(self.term.currentText()))
        self.impact.setPlainText(self.tr("Checking…") if has_term else self.tr("Type the term first."))
        (self._pause.start if has_term else self._pause.stop)()

    def _check(self) -> None:
        term, originals = tidy(self.term.currentText()), self._originals
        category = self._words.category_named(tidy(self.category.currentText()))
        is_ambiguous = self.ambiguous.isChecked()
        typed = Entry(term, tidy(self.heard.text()), self.language.currentData(), category, is_ambiguous)
        merged = [replace(typed, heard=each.heard, language=each.language) for each in originals]
        wanted, is_everywhere = merged if len(originals) > 1 else [typed], self.everywhere.isChecked()
        dictionary, reference = self._errands.dictionary, self._errands.reference

        def plan() -> _Plan:
            forms = dictionary.forms_of(originals[0]) if is_everywhere else []
            others = [each for each in forms if each.pair != originals[0].pair and each.term != term]
            respelled = [replace(each, term=term) for each in others]
            entries = list({each.pair: each for each in respelled + wanted}.values())
            return _Plan(entries, originals + others, [reference.impact(each) for each in entries])

        self._errands.look(self, plan, self._show_plan, self.warnings.say)

    def _show_plan(self, plan: _Plan) -> None:
        self._plan, words = plan, self._words
        is_refused = any(impact.vetted.refusal for impact in plan.impacts)
        risks = [
            f"⚠ {words.heard(impact.vetted.entry)}: {risk}"
            for impact in sorted(plan.impacts, key=lambda impact: not impact.vetted.refusal)
            for risk in words.risks(impact)
        ]
        # The banner has room for a few. The rest lead the box below it.
        self.warnings.say("\n".join(risks[:3]), "problem" if is_refused else "warning")
        lines = [*risks[3:], self.tr("Saves {0}.").format(", ".join(map(words.pair, plan.entries)))]
        if any(each.vetted.entry.category == "drug" and each.vetted.entry.heard for each in plan.impacts):
            lines.append(words.second_approval())
        lines += [words.reach(plan.impacts), ""]
        examples = [example for impact in plan.impacts for example, _ in impact.changes]
        for example in sorted(examples, key=lambda example: example.has_term is not False):
            lines.append(f"{'⚠' if example.has_term is False else '·'} {example.text}")
        self.impact.setPlainText("\n".join(lines))
        self.save.setEnabled(not is_refused)

    def _save(self) -> None:
        if plan := self._plan:
            self.setEnabled(False)
            self._errands.write(
                lambda: self._errands.dictionary.save(plan.entries, plan.replaces),
                lambda waiting: self._finish(plan, waiting),
                self._show_refusal,
            )

    def _finish(self, plan: _Plan, waiting: list[Entry]) -> None:
        self.setEnabled(True)
        self.accept()
        saved = self.tr("Saved {0}.").format(self._words.some(plan.entries))
        self._errands.said.emit(*self._words.outcome(saved, waiting, len(plan.entries)))

    def _show_refusal(self, cause: str) -> None:
        self.setEnabled(True)
        self.warnings.say(cause)


def _choices(choices: Sequence[str], text: str) -> QComboBox:
    box = QComboBox(editable=True)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    # Completing would put back the very capitals that are being corrected.
    box.setCompleter(None)  # type: ignore[arg-type]
    box.addItems(list(dict.fromkeys(choices)))
    box.setCurrentText(text)
    return box
