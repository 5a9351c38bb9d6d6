"""What an adapted model's folder says about it. It holds figures only, and no word that was said."""

from pathlib import Path

import msgspec

from wardnote.wholefiles import write_whole

_FILE = "adaptation.json"


class Errors(msgspec.Struct, frozen=True):
    """Error rates on held-out speech, from 0."""

    terms: float
    other_words: float


class Adaptation(msgspec.Struct, frozen=True):
    base: str
    language: str
    # The second language in the prompt that it was trained with, if the attention guide was used.
    terms_language: str | None = None
    before: Errors | None = None
    after: Errors | None = None

    def prompt_for(self, language: str) -> list[str]:
        if self.terms_language and language == self.language:
            return [language, self.terms_language]
        return [language]

    @property
    def objection(self) -> str:
        """Empty if the model is recommended."""
        if not (self.before and self.after):
            return "it was not compared on held-out terms"
        if self.after.terms >= self.before.terms:
            return "term errors did not fall"
        return "the other words got worse" if self.after.other_words > self.before.other_words else ""

    def __str__(self) -> str:
        verdict = f"Not recommended: {self.objection}" if self.objection else "Recommended"
        return f"Adapted from {self.base} for {self.language}. {verdict}"

    def save_in(self, folder: Path) -> None:
        write_whole(folder / _FILE, msgspec.json.format(msgspec.json.encode(self)))


def adaptation_in(folder: Path) -> Adaptation | None:
    path = folder / _FILE
    return msgspec.json.decode(path.read_bytes(), type=Adaptation) if path.is_file() else None
