"""A copy of a note with people's identifiers masked. The note itself is never touched."""

import re
from collections.abc import Iterable
from pathlib import Path
from threading import Event

from wardnote.errors import WardnoteError
from wardnote.export.deidentify import Finding, find_identifiers, masked
from wardnote.llm.names import names_in
from wardnote.llm.settings import LlmSettings
from wardnote.note.transcript import Span, tidy
from wardnote.workspace.notes.exporting import Copy
from wardnote.workspace.notes.open_note import OpenNote


class Deidentified:
    def __init__(self, note: OpenNote) -> None:
        self._out, sheet = note.out, note.out.sheet()
        summary, patient = sheet.note, sheet.note.patient
        # Without their authors and times. An addendum may correct the text, so it cannot be left out.
        addenda = (f"{sheet.captions.addendum}: {addendum.text}" for addendum in sheet.addenda)
        self._original, self._language = "\n\n".join([sheet.text, *addenda]), summary.language
        self._mark = sheet.draft_mark
        self._known = [patient.name, summary.author, summary.signer or "", *(a.author for a in sheet.addenda)]
        self._codes = [patient.identifier, patient.bed]
        self._added: list[Finding] = []
        self._kept: set[str] = set()
        self._found = find_identifiers(self._original, self._language, self._known, self._codes)

    @property
    def findings(self) -> list[Finding]:
        return self._found + self._added

    @property
    def text(self) -> str:
        text = masked(self._original, filter(self.is_masked, self.findings))
        return f"{self._mark}\n\n{text}" if self._mark else text

    def is_masked(self, finding: Finding) -> bool:
        return finding.text not in self._kept

    def set_masked(self, finding: Finding, is_masked: bool) -> None:
        (self._kept.discard if is_masked else self._kept.add)(finding.text)

    def add(self, words: str) -> None:
        """A person's own choice is masked wherever it stands, in any case, whatever the rules think."""
        words = tidy(words)
        pattern = r"\s+".join(map(re.escape, words.split()))
        # Hangul takes its particles without a space, so only Latin letters and digits bound a word.
        found = re.finditer(rf"(?i)(?<![0-9a-zà-ỹ]){pattern}(?![0-9a-zà-ỹ])", self._original)
        spans = tuple(Span(*each.span()) for each in found) if words else ()
        if not spans:
            raise WardnoteError("Type words as they stand in the note, or select them in the preview.")
        self._kept.discard(words)
        if not any(each.text == words and each.spans == spans for each in self.findings):
            self._added.append(Finding(words, "id" if any(map(str.isdigit, words)) else "name", spans))

    def ask_for_names(self, settings: LlmSettings, stopping: Event) -> list[str]:
        """Slow, and safe from any thread."""
        return names_in(self._original.splitlines(), self._language, settings, stopping)

    def take_names(self, names: Iterable[str]) -> None:
        self._known += names
        self._found = find_identifiers(self._original, self._language, self._known, self._codes)

    def copy(self) -> Copy:
        return self._out.copy(self.text, "de-identified")

    def save(self, path: Path) -> None:
        self._out.save(path, "de-identified", f"{self.text}\n".encode())
