"""How fast text is corrected: warm with a large dictionary, from cold, and on a whole corpus.

    python tests/benchmarks/text.py

The notes are the model-written cases with their terms swapped for others, so that few repeat.
"""

import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from wardnote.lexicon.entry import Entry
from wardnote.lexicon.shipped import shipped_entries
from wardnote.note.transcript import Utterance
from wardnote.pipeline import Context, Pipeline

CASES = Path(__file__).parent / "cases/notes"
SYLLABLES = dict(
    zip(
        "바 세 디 로 무 나 페 리 토 자 카 비 라 미 소 텍 린 졸 탄 신 맙 닙 프릴 스타".split(),  # noqa: SIM905
        "ba ce di lo mu na pe ri to za ca vi ra mi so tec lin zol tan cin mab nib pril sta".split(),  # noqa: SIM905
        strict=True,
    )
)
rng = random.Random(0)


def invented_terms(count):
    terms = {}
    while len(terms) < count:
        parts = rng.choices(list(SYLLABLES), k=rng.randint(3, 5))
        terms["".join(map(SYLLABLES.get, parts))] = "".join(parts)
    # Half are a formulary's names, found by sound alone.
    return [Entry(term, heard * (n % 2), category="drug") for n, (term, heard) in enumerate(terms.items())]


def texts(language):
    return [json.loads(line)["text"] for line in (CASES / f"{language}.jsonl").read_text().splitlines()]


def korean_notes(count):
    """One term in five is misspelt, so that it must be searched for."""
    forms, frames = sorted({e.heard for e in shipped_entries("ko") if len(e.heard) > 2}), texts("ko")
    known = set(forms)

    def another():
        form = rng.choice(forms)
        return form[:-1] + rng.choice(list(SYLLABLES)) if rng.random() < 0.2 else form

    return [
        " ".join(another() if word in known else word for word in rng.choice(frames).split())
        for _ in range(count)
    ]


def warm():
    pipeline = Pipeline()
    pipeline.teach(invented_terms(100_000))
    for language in ("ko", "vi", "fr", "en"):
        notes, times = korean_notes(500) if language == "ko" else texts(language), []
        for text in notes:
            started = time.perf_counter()
            pipeline.correct([Utterance(text)], Context(language))
            times.append(1000 * (time.perf_counter() - started))
        slow = statistics.quantiles(times[3:], n=20)[-1]
        print(
            f"{language}, 100,000 terms: median {statistics.median(times[3:]):.1f} ms, "
            f"95% {slow:.1f} ms, loading {sum(times[:3]) / 1000:.1f} s"
        )


def whole_process(count):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "notes.jsonl")
        file.write_text(
            "".join(json.dumps({"id": n, "text": t}) + "\n" for n, t in enumerate(korean_notes(count)))
        )
        command = [sys.executable, "-m", "wardnote", "correct", file, "--language", "ko", "--format", "jsonl"]
        started = time.perf_counter()
        subprocess.run(
            command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"WARDNOTE_HOME": folder}
        )
        seconds, peak_mb = (
            time.perf_counter() - started,
            resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024,
        )
    print(f"wardnote correct, {count:,} notes: {seconds:.1f} s, {peak_mb:.0f} MB")


if __name__ == "__main__":
    whole_process(1)
    whole_process(23_652)
    warm()
