"""Do term hints in the decoder's prompt help, and does the decoder echo them?

    python tests/benchmarks/hints.py SPEECH_FOLDER [--every N]

SPEECH_FOLDER has a folder a language, each with clips and a manifest.jsonl of `audio` and `reference`.
The synthesised sentences get 25 drug names that include the one spoken, which is the best case. The real
clips get 25 ward terms that nobody in them says.
"""

import argparse
import json
import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from listening import DRUGS, spoken
from rapidfuzz.distance import Levenshtein

from wardnote.audio import RATE
from wardnote.audio.decode import decode
from wardnote.lexicon.shipped import shipped_entries
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.whisper import Whisper

whisper, rng = Whisper(model_folder(DEFAULT_MODEL)), random.Random(0)


def both_readings(samples, language, hints):
    window = whisper.encode(samples, whisper.fitted_window_s(len(samples) / RATE), language)
    prompt = whisper.tokens_of("<|startofprev|> " + ", ".join(hints)) + window.prompt
    return [
        whisper.text_of(whisper.transcribe(w, 150)).lower() for w in (window, replace(window, prompt=prompt))
    ]


def letters(text):
    return re.sub(r"[\W_]", "", text.lower())


def synthesised(every):
    right, other = np.zeros(2, int), np.zeros(2, int)
    numbers = range(0, len(DRUGS), every)
    for number in numbers:
        others = rng.sample(DRUGS[:number] + DRUGS[number + 1 :], 24)
        texts = both_readings(spoken(number), "en", sorted([*others, DRUGS[number]]))
        right += [DRUGS[number] in text for text in texts]
        other += [any(name in text for name in others) for text in texts]
    print(
        f"{len(numbers)} sentences, without and with hints: {right} right, {other} with another hinted name"
    )


def real(folder, every):
    terms = rng.sample(sorted({entry.term for entry in shipped_entries("en") if len(entry.term) > 6}), 25)
    errors, echoes, length = np.zeros(2), 0, 0
    rows = [json.loads(line) for line in (folder / "manifest.jsonl").read_text().splitlines()][::every]
    for row in rows:
        samples = np.concatenate(list(decode(folder / row["audio"])))[: 27 * RATE]
        texts = both_readings(samples, folder.name, terms)
        errors += [Levenshtein.distance(letters(row["reference"]), letters(text)) for text in texts]
        echoes += any(term.lower() in texts[1] for term in terms)
        length += len(letters(row["reference"]))
    print(f"{folder.name}, {len(rows)} clips: CER {(100 * errors / length).round(1)} %, {echoes} echoes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--every", type=int, default=1)
    options = parser.parse_args()
    synthesised(options.every)
    for language in sorted(options.speech.iterdir()):
        real(language, options.every)
