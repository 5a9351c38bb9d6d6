"""The one check that every machine edit passes: it may only say the same thing in other letters.

The guard looks for a proof. The old and the new words must pair off, in order, into words that are
equal, numbers of one value, units of one meaning, and respellings. With no proof, it refuses.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from wardnote.language import language_for
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import name_key
from wardnote.lexicon.lexicon import Lexicon, lexicon_for
from wardnote.note.length import LONGEST_NOTE, TOO_LONG
from wardnote.note.shared_ends import shared_ends
from wardnote.safety.facts import fact_words
from wardnote.safety.respelling import NOT_ALIKE, Backing, objection
from wardnote.safety.tokens import Token, tokens_of

LONGEST_EDIT = 120
# A number or a unit can run over several words, so this many on each side are read with the edit.
_BEFORE, _AFTER = re.compile(r"(?:\S+\s+){0,5}\S*$"), re.compile(r"\S*(?:\s+\S+){0,5}")
_HYPHENATED = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)+")
_MOST_HEARD_TOKENS, _MOST_TERM_TOKENS = 20, 6

Pair = tuple[list[Token], list[Token]]


@dataclass(frozen=True)
class Verdict:
    allowed: bool
    reason: str


def check_edit(
    text: str, start: int, end: int, replacement: str, language: str, backing: Backing = "none"
) -> Verdict:
    """May a machine propose `replacement` for `text[start:end]`?"""
    lexicon = lexicon_for(language_for(language))
    if len(text) > LONGEST_NOTE:
        return Verdict(False, TOO_LONG)
    if not 0 <= start <= end <= len(text):
        return Verdict(False, "The edit lies outside the text.")
    if max(end - start, len(replacement)) > LONGEST_EDIT:
        return Verdict(False, f"An edit of more than {LONGEST_EDIT} characters is a rewrite.")
    left, right = _BEFORE.search(text[max(0, start - 60) : start]), _AFTER.match(text[end : end + 60])
    old, new = (
        unicodedata.normalize("NFC", (left[0] if left else "") + middle + (right[0] if right else ""))
        for middle in (text[start:end], replacement)
    )
    reason = _Proof(old, new, lexicon, backing).objection()
    return Verdict(reason is None, reason or "It says the same in other letters.")


class _Proof:
    def __init__(self, old: str, new: str, lexicon: Lexicon, backing: Backing) -> None:
        self._old, self._new, self._lexicon, self._backing = old, new, lexicon, backing
        self._language = lexicon.language
        self._dead_ends: set[tuple[int, int]] = set()
        self._reason: str | None = None

    def objection(self) -> str | None:
        old, new = tokens_of(self._old, self._language), tokens_of(self._new, self._language)
        if _crowded_numbers(self._new, new) > _crowded_numbers(self._old, old):
            return "It changes a number."
        before, after = [token.identity for token in old], [token.identity for token in new]
        head, tail = shared_ends(before, after)
        respelt = self._pair_off(old[head : len(old) - tail], new[head : len(new) - tail])
        if respelt is None and not self._language.writes_latin:
            # A homophone sounds the same only as a whole word (낳았다, 나았다), and its syllables are tokens.
            while head and head < len(old) and old[head - 1].end == old[head].start:
                head -= 1
            while (
                tail
                and tail < len(old)
                and old[-tail - 1].end == old[-tail].start
                and old[-tail].kind == "word"
            ):
                tail -= 1
            self._dead_ends.clear()
            respelt = self._pair_off(old[head : len(old) - tail], new[head : len(new) - tail])
        if respelt is None:
            return self._reason or "It adds, drops or changes content."
        old_facts = self._facts(self._old, [heard for heard, _ in respelt])
        if old_facts != self._facts(self._new, [term for _, term in respelt]):
            return "It changes a negation, side, route or time."
        return None

    def _facts(self, text: str, respelt: list[list[Token]]) -> list[str]:
        for tokens in reversed(respelt):
            text = f"{text[: tokens[0].start]}_{text[tokens[-1].end :]}"
        return [found[0].lower() for found in fact_words(text, self._language)]

    def _pair_off(self, old: list[Token], new: list[Token], is_whole: bool = True) -> list[Pair] | None:
        """The respellings that a proof needs, or None if there is no proof."""
        if not old or not new:
            return None if old or new else []
        if (len(old), len(new)) in self._dead_ends:
            return None
        if (
            self._are_equal(old[0], new[0])
            and (rest := self._pair_off(old[1:], new[1:], is_whole)) is not None
        ):
            return rest
        for terms in range(min(len(new), _MOST_TERM_TOKENS), 0, -1):
            for heard in range(min(len(old), _MOST_HEARD_TOKENS), 0, -1):
                is_even = (heard == len(old)) == (terms == len(new))
                if is_even and self._is_respelling(old[:heard], new[:terms], is_whole and heard == len(old)):
                    rest = self._pair_off(old[heard:], new[terms:], is_whole=False)
                    if rest is not None:
                        return [(old[:heard], new[:terms]), *rest]
        self._dead_ends.add((len(old), len(new)))
        return None

    def _are_equal(self, old: Token, new: Token) -> bool:
        if old.identity == new.identity:
            return True
        if old.kind != new.kind or old.kind not in ("number", "unit"):
            return False
        if old.value is not None and new.value is not None and self._values_agree(old, new):
            return True
        self._reason = f"It changes a {old.kind}."
        return False

    def _values_agree(self, old: Token, new: Token) -> bool:
        if old.kind == "unit":
            return old.value == new.value
        # 1,500 is one and a half to some readers, so digits are never turned into other digits.
        spoken, written = (new, old) if old.text == old.value else (old, new)
        if spoken.text == spoken.value or spoken.value is None:
            return False
        ways = {spoken.value.replace(".", mark) for mark in self._language.decimal_marks[:1]}
        if not re.search(r"\.\d{3}$", spoken.value):
            ways |= {spoken.value.replace(".", mark) for mark in self._language.decimal_marks}
        if spoken.value.isdigit() and "," not in self._language.decimal_marks:
            ways.add(f"{int(spoken.value):,}")
        return written.value in ways

    def _is_respelling(self, old: list[Token], new: list[Token], is_whole: bool) -> bool:
        heard, term = self._old[old[0].start : old[-1].end], self._new[new[0].start : new[-1].end]
        is_listed = term in self._lexicon.meanings(heard)
        if not is_listed and not (_is_heard_words(old) and _is_a_name(new, term)):
            return False
        if _repeats_an_end(old, new) and not is_listed:
            return False
        if not is_listed and self._alters_a_valid_name(old, new):
            self._reason = "It changes a part of a valid term."
            return False
        has_fact = any(token.is_fact for token in old + new)
        # What was taught is the pair, not any part of it.
        backing = "listed" if self._backing == "taught" and not is_whole else self._backing
        reason = objection(heard, term, has_fact, self._lexicon, backing)
        if reason and self._reason in (None, NOT_ALIKE):
            self._reason = reason
        return reason is None

    def _alters_a_valid_name(self, old: list[Token], new: list[Token]) -> bool:
        """The "Solu" of Solu-Medrol is no term on its own, so the whole name is looked up."""
        heard, term = _with_hyphens(self._old, old), _with_hyphens(self._new, new)
        return "-" in heard and bool(self._lexicon.category(heard)) and name_key(heard) != name_key(term)


def _crowded_numbers(text: str, tokens: list[Token]) -> int:
    """How many numbers could be misread with what is before them: "Inderal40 mg", "2 500 mg"."""

    def follows_a_letter(token: Token) -> bool:
        return text[: token.start][-1:].isalpha()

    return sum(
        (second.kind == "unit") if follows_a_letter(first) else second.text[0].isdigit()
        for first, second in pairwise(tokens)
        if first.text[0].isdigit()
    )


def _with_hyphens(text: str, tokens: list[Token]) -> str:
    start, end = tokens[0].start, tokens[-1].end
    for word in _HYPHENATED.finditer(text):
        if word.start() < end and start < word.end():
            start, end = min(start, word.start()), max(end, word.end())
    return text[start:end]


def _repeats_an_end(old: list[Token], new: list[Token]) -> bool:
    """A Latin word that both sides share must not lend its likeness to a change beside it."""
    return any(old[end].identity == new[end].identity and is_latin(old[end].text) for end in (0, -1))


def _is_heard_words(tokens: list[Token]) -> bool:
    """Words can be misheard for a name. Digits and signs cannot, nor can a number or a unit on its own."""
    is_quantity = (
        all(token.kind != "word" for token in tokens) and len(tokens) == 1 and tokens[0].text.isascii()
    )
    return not is_quantity and all(token.kind != "sign" and not token.text[-1].isdigit() for token in tokens)


def _is_a_name(tokens: list[Token], term: str) -> bool:
    """Digits only where they are joined to letters (5-FU, O2), and no unit."""
    return (
        all(token.kind != "unit" and (token.kind != "sign" or token.text in "/&") for token in tokens)
        and "sign" not in (tokens[0].kind, tokens[-1].kind)
        and any(token.kind == "word" for token in tokens)
        and all(re.search(r"[^\W\d]", word) for word in term.split())
        and all(token.kind != "number" or token.text.isdigit() for token in tokens)
    )
