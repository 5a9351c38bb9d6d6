"""Does listening again find rare drug names that text-only search misses, and how often does it err?

    python tests/benchmarks/listening.py [--model NAME]

Each of 220 model-chosen drug names is spoken by Piper in a sentence, in one of two voices. The same
transcripts are then corrected with and without the audio, and again with all 220 names withheld.
"""

import argparse
import re
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from unittest import mock

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.speech import MAN, WOMAN, silence, speak
from wardnote.export.proposal import worded
from wardnote.language import LANGUAGES
from wardnote.lexicon import lexicon
from wardnote.lexicon.entry import name_key
from wardnote.note.line import Line
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.recogniser import Recogniser
from wardnote.terms.corrector import Corrector

DRUGS = (Path(__file__).parent / "cases/rare-drugs.txt").read_text().split()
FRAMES = [
    "She was started on {} last week.",
    "We gave {} at noon.",
    "He takes {} every morning.",
    "The doctor stopped {} today.",
    "Please hold the {} tonight.",
]


def spoken(number):
    sentence = FRAMES[number % len(FRAMES)].format(DRUGS[number])
    return np.concatenate([speak(sentence, MAN if number % 2 else WOMAN), silence(0.3)])


def hear(model):
    """For each drug, its passages, each with a scorer that remembers its answers."""
    recogniser = Recogniser(model_folder(model))
    for number in range(len(DRUGS)):
        hearing = recogniser.hear(spoken(number), "en")
        yield [
            (passage, remembering(partial(hearing.score, n))) for n, passage in enumerate(hearing.passages)
        ]


def remembering(score):
    one = cache(lambda text: score([text])[0])
    return lambda texts: [one(text) for text in texts]


def without_the_drugs():
    """A corrector for which none of the spoken drugs exists, in any spelling."""
    keys, names = set(map(name_key, DRUGS)), lexicon.open_names()
    kept = {
        field: frozenset(n for n in found if name_key(n) not in keys) for field, found in vars(names).items()
    }
    shipped = lexicon.shipped_entries
    with (
        mock.patch.object(lexicon, "open_names", lambda: replace(names, **kept)),
        mock.patch.object(
            lexicon, "shipped_entries", lambda c: [e for e in shipped(c) if name_key(e.term) not in keys]
        ),
    ):
        lexicon.lexicon_for.cache_clear()
        corrector = Corrector(LANGUAGES["en"])
        withheld = lexicon.lexicon_for(LANGUAGES["en"])
        assert withheld.common_names and withheld.rare_names  # Built now, while the lists are patched.
    return corrector


def tally(corrector, heard, with_audio):
    right = wrong = 0
    for drug, passages in zip(DRUGS, heard, strict=True):
        corrected = [corrector.correct(p, score=score if with_audio else None) for p, score in passages]
        text = " ".join(worded(Line.of(passage)) for passage in corrected)
        is_right = name_key(drug) in map(name_key, re.findall(r"\w+", text))
        right += is_right
        wrong += not is_right and any(passage.edits for passage in corrected)
    return right, wrong


def report(heard):
    spelt = sum(
        any(drug in p.utterance.text.lower() for p, _ in said)
        for drug, said in zip(DRUGS, heard, strict=True)
    )
    print(f"{len(DRUGS)} sentences; the recogniser spelt {spelt} names right")
    lexicon.lexicon_for.cache_clear()
    for name, make in (("listed", lambda: Corrector(LANGUAGES["en"])), ("withheld", without_the_drugs)):
        corrector = make()
        for with_audio in (False, True):
            right, wrong = tally(corrector, heard, with_audio)
            print(
                f"{name}, {'with audio' if with_audio else 'text only'}: {right} right, {wrong} wrong names"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    report(list(hear(parser.parse_args().model)))
