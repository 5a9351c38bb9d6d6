"""Time the recogniser beside stock faster-whisper, as whole processes on one model folder.

    python tests/benchmarks/speed.py DATA notes long live memory [--language ko] [--model NAME]

DATA holds one folder a language, each with audio and a manifest.jsonl of `audio` and `reference`.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.recogniser import Recogniser

# The fastest plain use of faster-whisper that gives text with word times.
STOCK = """
import json, os, sys
from faster_whisper import WhisperModel
folder, language, *files = sys.argv[1:]
model = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=os.cpu_count())
for file in files:
    segments, _ = model.transcribe(
        file, language=language, beam_size=1, word_timestamps=True, vad_filter=True)
    print(json.dumps("".join(segment.text for segment in segments)))
"""
OURS = """
import json, sys
from pathlib import Path
from wardnote.audio.decode import decode
from wardnote.speech.recogniser import Recogniser, hear_all
folder, language, *files = sys.argv[1:]
recogniser = Recogniser(Path(folder))
for file in files:
    hearings = hear_all(recogniser, decode(Path(file)), language)
    print(json.dumps(" ".join(p.utterance.text for hearing in hearings for p in hearing.passages)))
"""
POLL_S = 0.3


@dataclass(frozen=True)
class Run:
    texts: list[str]
    seconds: float
    peak_mb: float


@dataclass(frozen=True)
class Bench:
    model: Path
    language: str
    files: list[Path]
    references: list[str]
    scratch: Path

    def run(self, program: str, files: Sequence[Path]) -> Run:
        command = [sys.executable, "-c", program, str(self.model), self.language, *map(str, files)]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            texts = [json.loads(line) for line in process.stdout]
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("The recogniser failed.")
        return Run(texts, time.perf_counter() - started, usage.ru_maxrss / 1000)

    def race(self, files: Sequence[Path], references: Sequence[str]) -> str:
        stock, ours = self.run(STOCK, files), self.run(OURS, files)
        figures = (
            f"{name} {run.seconds:.1f} s, CER {error_rate(references, run.texts):.1%}, {run.peak_mb:.0f} MB"
            for name, run in (("stock", stock), ("Wardnote", ours))
        )
        return f"{stock.seconds / ours.seconds:.2f} times stock ({'; '.join(figures)})"

    def joined(self) -> Samples:
        pause = np.zeros(RATE // 2, np.float32)
        return np.concatenate([part for file in self.files for part in (*decode(file), pause)])

    def write(self, samples: Samples) -> Path:
        soundfile.write(self.scratch / "joined.wav", samples, RATE)
        return self.scratch / "joined.wav"


def read_manifest(folder: Path) -> tuple[list[Path], list[str]]:
    rows = [json.loads(line) for line in (folder / "manifest.jsonl").read_text("utf-8").splitlines()]
    return [folder / row["audio"] for row in rows], [row["reference"] for row in rows]


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower())


def error_rate(references: Sequence[str], texts: Sequence[str]) -> float:
    """Pooled character error rate, without case, spaces or punctuation."""
    pairs = [("".join(words(r)), "".join(words(t))) for r, t in zip(references, texts, strict=True)]
    return sum(Levenshtein.distance(r, t) for r, t in pairs) / sum(len(r) for r, _ in pairs)


def notes(bench: Bench) -> str:
    """Each clip as a file of its own."""
    return bench.race(bench.files, bench.references)


def long(bench: Bench) -> str:
    """The clips as one recording, half a second apart."""
    return bench.race([bench.write(bench.joined())], [" ".join(bench.references)])


def live(bench: Bench) -> str:
    """That recording as if from a microphone. The clock skips the idle time, and counts all the work."""
    recogniser, samples = Recogniser(bench.model), bench.joined()
    position, clock_s, busy_s = 0, 0.0, 0.0
    texts: list[str] = []
    lags_s, polls_s = [], []
    while position < len(samples):
        arrived = round(clock_s * RATE)
        started = time.perf_counter()
        hearing = recogniser.hear(
            samples[position:arrived], bench.language, more=arrived < len(samples), live=True
        )
        took_s = time.perf_counter() - started
        position, clock_s, busy_s = position + hearing.consumed, clock_s + took_s, busy_s + took_s
        texts += [passage.utterance.text for passage in hearing.passages]
        if hearing.passages:
            lags_s.append(clock_s - position / RATE)
        else:
            polls_s.append(took_s)
            clock_s += POLL_S
    return (
        f"text {np.median(lags_s):.1f} s after a cut ({max(lags_s):.1f} s at worst, {lags_s[-1]:.1f} s "
        f"after Stop), busy {busy_s / clock_s:.0%}, a waiting call {1000 * np.median(polls_s):.0f} ms, "
        f"CER {error_rate([' '.join(bench.references)], [' '.join(texts)]):.1%}"
    )


def memory(bench: Bench) -> str:
    """That recording repeated to fill 6 minutes, then 60."""
    samples = bench.joined()
    runs = {m: bench.run(OURS, [bench.write(np.resize(samples, m * 60 * RATE))]) for m in (6, 60)}
    return ", ".join(f"{run.peak_mb:.0f} MB for {minutes} minutes" for minutes, run in runs.items())


def main() -> None:
    checks = {check.__name__: check for check in (notes, long, live, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="+", choices=checks)
    parser.add_argument("--language", default="ko")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only every Nth clip")
    options = parser.parse_args()
    files, references = read_manifest(options.data / options.language)
    files, references = files[:: options.every], references[:: options.every]
    model = model_folder(options.model)
    for path in model.rglob("*.*"):  # Neither side pays for a cold disk.
        with path.open("rb") as file:
            while file.read(2**24):
                pass
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(model, options.language, files, references, Path(scratch))
        for name in options.checks:
            print(f"{options.language} {name}: {checks[name](bench)}", flush=True)


if __name__ == "__main__":
    main()
