"""Entries, their standing and their risks, as an annotator reads them."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from wardnote.lexicon.entry import Entry
from wardnote.store.uses import Record
from wardnote.terms.vetting import Vetted
from wardnote.ui.translation import said
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.dictionary.reference import Impact


class Words(QObject):
    def pair(self, entry: Entry) -> str:
        return f"{entry.heard} → {entry.term}" if entry.heard else entry.term

    def some(self, entries: Sequence[Entry]) -> str:
        first, others = self.pair(entries[0]), len(entries) - 1
        return self.tr("{0} and {1} more").format(first, others) if others else first

    def heard(self, entry: Entry) -> str:
        return entry.heard or self.tr("(by sound)")

    def language(self, entry: Entry) -> str:
        return LANGUAGE_NAMES.get(entry.language, entry.language or self.tr("All"))

    def status(self, entry: Entry) -> str:
        status = {
            "shipped": self.tr("Shipped"),
            "approved": self.tr("Approved"),
            "unapproved": self.tr("Waiting"),
            "learned": self.tr("Learned"),
            "demoted": self.tr("Often rejected"),
            "retired": self.tr("Retired"),
        }[entry.trust]
        return self.tr("{0}, ambiguous").format(status) if entry.ambiguous else status

    def facts(self, entry: Entry) -> str:
        category = self.categories().get(entry.category, entry.category)
        return " · ".join(filter(None, (self.status(entry), self.language(entry), category)))

    def categories(self) -> dict[str, str]:
        """Those of the shipped entries. A ward may make up others."""
        return {
            "drug": self.tr("Drug"),
            "diagnosis": self.tr("Diagnosis"),
            "symptom": self.tr("Symptom"),
            "procedure": self.tr("Procedure"),
            "test": self.tr("Medical test"),
            "device": self.tr("Device"),
            "dressing": self.tr("Dressing"),
            "anatomy": self.tr("Anatomy"),
            "organism": self.tr("Organism"),
            "substance": self.tr("Substance"),
            "route": self.tr("Route"),
            "frequency": self.tr("Frequency"),
            "general": self.tr("General"),
        }

    def category_named(self, name: str) -> str:
        """What is stored for a category as it was chosen or typed."""
        name = name.lower()
        return next((key for key, shown in self.categories().items() if shown.lower() == name), name)

    def record(self, record: Record) -> str:
        if record.accept_rate is None:
            return self.tr("Not yet proposed in a signed note.")
        total = record.accepted + record.rejected
        return self.tr("Accept rate {0}%: {1} of {2}.").format(
            round(100 * record.accept_rate), record.accepted, total
        )

    def warnings(self, vetted: Vetted, has_a_title: bool = False) -> list[str]:
        if vetted.refusal:
            return [self.tr("Not allowed. {0}").format(said(vetted.refusal))]
        found = []
        if vetted.is_ordinary:
            found.append(self.tr("Also an ordinary word, so it should always be checked."))
        if vetted.collisions:
            others = ", ".join(each.term for each in vetted.collisions)
            found.append(self.tr("The same words are already written as {0}.").format(others))
        if vetted.looks_like_a_name or has_a_title:
            found.append(self.tr("Looks like a person's name."))
        return found

    def risks(self, impact: Impact) -> list[str]:
        found = self.warnings(impact.vetted, impact.has_a_title)
        if left := sum(example.has_term is False for example, _ in impact.changes):
            found.append(self.tr("Signed sentences where reviewers did not use this term: {0}.").format(left))
        return found

    def reach(self, impacts: Sequence[Impact]) -> str:
        examples = {example for impact in impacts for example, _ in impact.changes}
        if examples:
            text = self.tr("Stored sentences it would change: {0}. Signed notes stay as they are.")
            text = text.format(len(examples))
        else:
            text = self.tr("It would change no stored sentence.")
        is_partial = any(impact.is_partial for impact in impacts)
        return self.tr("{0} Only the latest were tried.").format(text) if is_partial else text

    def second_approval(self) -> str:
        return self.tr(
            "A drug stays one to check until a second person approves it, "
            "or, if yours is the only account, until you approve it again on a later day."
        )

    def outcome(self, done: str, waiting: Sequence[Entry], count: int) -> tuple[str, str]:
        """A message and its tone, for a change to `count` entries that may have left drugs waiting."""
        if not waiting:
            return done, "good"
        text = self.tr("Waiting for a second approval: {0}. {1}")
        text = text.format(self.some(waiting), self.second_approval())
        return f"{done} {text}" if count > len(waiting) else text, "warning"
