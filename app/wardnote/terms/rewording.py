"""Whether a reviewer only put right what was heard, or made the text say something else."""

import re
from difflib import SequenceMatcher
from math import inf

from wardnote.language import Language
from wardnote.language.base import is_latin
from wardnote.language.spelling import ear_for, firm_length
from wardnote.note.line import Line
from wardnote.note.transcript import tidy
from wardnote.safety.guard import LONGEST_EDIT, check_edit
from wardnote.safety.tokens import Token, tokens_of
from wardnote.terms.learning import FURTHEST_PER_SOUND

# Not between digits, where it is part of a number or a time.
_PUNCTUATION = re.compile(r"""[;!?…"“”«»()]|[.,:](?!\d)|(?<=[^\W\d])[.,:]""")


def says_what_was_spoken(line: Line, language: Language) -> bool:
    """False if typing added, removed or changed content. A machine's edits have passed the guard already."""
    by_machine = Line(line.utterance, tuple(each for each in line.standings if not each.is_typed))
    before, after = (tidy(_PUNCTUATION.sub(" ", each.text)) for each in (by_machine, line))
    if before == after:
        return True
    old, new = tokens_of(before, language), tokens_of(after, language)
    matcher = SequenceMatcher(None, [t.identity for t in old], [t.identity for t in new], autojunk=False)
    changes = [(old[a:b], new[c:d]) for change, a, b, c, d in matcher.get_opcodes() if change != "equal"]
    return all(_is_respelt(before, heard, after, typed, language) for heard, typed in changes)


def _is_respelt(before: str, old: list[Token], after: str, new: list[Token], language: Language) -> bool:
    if not old or not new:
        return False
    start, end, typed = old[0].start, old[-1].end, after[new[0].start : new[-1].end]
    if max(end - start, len(typed)) > LONGEST_EDIT:
        return False
    if check_edit(before, start, end, typed, language.code).allowed:
        return True
    heard = before[start:end]
    distance = _distance(heard, typed, language)
    if distance > FURTHEST_PER_SOUND * firm_length(ear_for(language).sounds(heard)):
        return False
    # A long term's likeness must not cover a short word that came or went beside it.
    spare = [_distance(rest, typed, language) for rest in _less_one(before, old)]
    spare += [_distance(heard, rest, language) for rest in _less_one(after, new)]
    is_all_said = all(each >= distance for each in spare)
    return is_all_said and check_edit(before, start, end, typed, language.code, "taught").allowed


def _less_one(text: str, tokens: list[Token]) -> list[str]:
    start, end = tokens[0].start, tokens[-1].end
    return [tidy(text[start : each.start] + text[each.end : end]) for each in tokens if len(tokens) > 1]


def _distance(heard: str, typed: str, language: Language) -> float:
    ear = ear_for(language)
    if is_latin(typed):
        return ear.distance(ear.sounds(heard), typed)
    return ear.distance_to_sounds(ear.sounds(heard), ear.sounds(typed), inf)
