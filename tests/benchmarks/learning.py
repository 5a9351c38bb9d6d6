"""Replays Korean notes through a simulated reviewer, starting from an empty dictionary.

python tests/benchmarks/learning.py [NOTES [SEED]]

The real Pipeline and Review do the work. The shipped dictionary only supplies what is said: the pipeline
sees none of it.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.shipped import shipped_entries
from wardnote.note.keystrokes import change_for
from wardnote.note.review import Review, choose
from wardnote.note.rows import Decided, Heard, Started, Typed
from wardnote.note.transcript import Span, Utterance
from wardnote.pipeline import Context, Pipeline

SHIFT, VOCABULARY, APPROVAL_EVERY = 40, 1070, 120
# Record, stop, accept sure, sign.
KEYS_A_NOTE = 4
# A term goes between each two pieces. A particle has a form for a closed syllable and one for an open one.
FRAMES = [
    ["", " 확인함."],
    ["환자 ", ("을 확인함.", "를 확인함.")],
    ["오전에 ", ("은 변화 없음.", "는 변화 없음.")],
    ["보호자에게 ", "에 대해 설명함."],
    ["", ("과 ", "와 "), " 관찰함."],
    ["회진 후 ", " ", " 시행함."],
    ["", " ", "하고 경과 관찰 중임."],
    ["금일 ", ("이 처방됨.", "가 처방됨.")],
]


class Said(NamedTuple):
    span: Span
    heard: str
    term: str


@contextmanager
def no_shipped_entries() -> Iterator[None]:
    with (
        patch("wardnote.lexicon.lexicon.shipped_entries", lambda code: ()),
        patch("wardnote.terms.dictionary.shipped_entries", lambda code: ()),
    ):
        yield


class Speaker:
    """Says terms with a Zipf spread, in any of their heard forms, one in five with its spacing changed."""

    def __init__(self, rng: random.Random) -> None:
        forms: dict[str, list[str]] = {}
        for entry in shipped_entries("ko"):
            if entry.heard:
                forms.setdefault(entry.term, []).append(entry.heard)
        self._rng, self._terms = rng, rng.sample(sorted(forms.items()), VOCABULARY)
        self._weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def sentence(self) -> tuple[str, list[Said]]:
        text, *endings = self._rng.choice(FRAMES)
        said = []
        for ending in endings:
            [(term, forms)] = self._rng.choices(self._terms, cum_weights=self._weights)
            heard = self._spaced(self._rng.choice(forms))
            said.append(Said(Span(len(text), len(text) + len(heard)), heard, term))
            is_open = (ord(heard[-1]) - ord("가")) % 28 == 0
            text += heard + (ending if isinstance(ending, str) else ending[is_open])
        return text, said

    def _spaced(self, heard: str) -> str:
        if self._rng.random() > 0.2 or len(heard) < 4:
            return heard
        at = self._rng.randrange(2, len(heard) - 1)
        return heard.replace(" ", "") if " " in heard else f"{heard[:at]} {heard[at:]}"


def review_line(review: Review, number: int, said: list[Said]) -> tuple[int, list[bool]]:
    """Accepts what is right, rejects the rest and types what is missing. Gives the keys and the hits."""
    keys, hits, line = 0, [], review.lines[number]
    chosen = {}
    for each in said:
        inside = [s.edit for s in line.within(each.span)]
        choices = _choices_that_spell(line.utterance.text, each, inside)
        hits.append(choices is not None)
        chosen |= choices or {}
    for edit in line.pending:
        text = chosen.get(edit)
        # One key decides an edit, and one more moves to each alternative.
        keys += 1 + edit.choices.index(text) - (edit.tier == "sure") if text else 1
        review.apply(Decided((choose(number, edit, text),)))
    missing = [(each.span, each.term) for each, hit in zip(said, hits, strict=True) if not hit]
    if len(missing) == 2 and missing[1][0].start - missing[0][0].end <= 2:
        # Neighbours are typed over in one go, with whatever is between them.
        (first, one), (second, other) = missing
        missing = [
            (Span(first.start, second.end), one + line.utterance.text[first.end : second.start] + other)
        ]
    for span, text in missing:
        line = review.lines[number]
        shown = line.shown_span(span)
        # A rejected edit that sticks out is selected whole, so its other letters are typed again.
        around = [edit for edit in (s.edit for s in line.standings) if edit.overlaps(span)]
        start, end = min([span.start, *(e.start for e in around)]), max([span.end, *(e.end for e in around)])
        text = line.utterance.text[start : span.start] + text + line.utterance.text[span.end : end]
        review.apply(Typed((change_for(line, number, shown, text)[0],)))
        keys += 2 + len(text)
    return keys, hits


def _choices_that_spell(text: str, said: Said, edits: list) -> dict | None:
    """A phrase counts as proposed if its words are, one by one."""
    ways, at = [("", {})], said.span.start
    for edit in edits:
        gap, at = text[at : edit.start], edit.end
        ways = [(so_far + gap + each, {**way, edit: each}) for so_far, way in ways for each in edit.choices]
    return next((way for so_far, way in ways if so_far + text[at : said.span.end] == said.term), None)


def replay(notes: int, seed: int) -> None:
    speaker, pipeline, context = Speaker(random.Random(seed)), Pipeline(), Context("ko")
    lessons, approved, taught = {}, {}, Counter()
    corrected, keys, repeats, misses = set(), [], 0, Counter()
    for count in range(1, notes + 1):
        sentences = [speaker.sentence() for _ in range(2)]
        passages = pipeline.correct([Utterance(text) for text, _ in sentences], context)
        review = Review([Started("ko"), *(Heard(*each) for each in enumerate(passages))])
        keys.append(KEYS_A_NOTE)
        for number, (_, said) in enumerate(sentences):
            spent, hits = review_line(review, number, said)
            keys[-1] += spent
            for each, hit in zip(said, hits, strict=True):
                if (form_key(each.heard), each.term) in corrected:
                    repeats += 1
                    misses[form_key(each.heard), each.term] += not hit
        corrected |= {(form_key(each.heard), each.term) for _, said in sentences for each in said}
        known = len(lessons)
        for lesson in pipeline.learn(review.lines, context):
            taught[lesson.entry.pair] += 1
            if lesson.entry.pair not in approved:
                lessons.setdefault(lesson.entry.pair, lesson.entry)
        if is_due := count % APPROVAL_EVERY == 0:
            # The annotator takes what was corrected at least twice.
            for pair in [pair for pair in lessons if taught[pair] > 1]:
                entry: Entry = lessons.pop(pair)
                approved[pair] = replace(entry, trust="approved")
            pipeline.teach(list(approved.values()))
        if is_due or len(lessons) != known:
            pipeline.remind(list(lessons.values()))
    hits = repeats - misses.total()
    print(f"{notes} notes, {len(corrected)} forms, {len(approved)} approved, {len(lessons)} still waiting")
    print(f"Proposed after one correction: {hits} of {repeats} ({hits / repeats:.1%})")
    print(f"Keystrokes a shift: first {sum(keys[:SHIFT])}, last {sum(keys[-SHIFT:])}")
    print("Missed most:", (+misses).most_common(15))


if __name__ == "__main__":
    with no_shipped_entries():
        replay(*(int(each) for each in [*sys.argv[1:], *["1000", "1"][len(sys.argv) - 1 :]]))
