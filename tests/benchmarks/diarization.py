"""Compare Wardnote's diarization with stock pyannote settings, on the installed speaker model.

    python tests/benchmarks/diarization.py DATA               # speed and error rate, both ways
    python tests/benchmarks/diarization.py DATA --minutes 60  # time and memory on the clips, repeated

DATA holds manifest.jsonl, whose lines have "audio", "rttm" and "speakers". The error rate (DER) has no
collar and counts overlapped speech, which neither side's one-speaker-at-a-time output can get right.
"""

import argparse
import json
import resource
import sys
import time
import warnings
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.speakers.diarizer import Diarizer
from wardnote.speakers.folders import speaker_model


def compare(model: Path, data: Path, rows: list[dict]) -> None:
    from pyannote.core import Annotation, Segment
    from pyannote.database.util import load_rttm
    from pyannote.metrics.diarization import DiarizationErrorRate

    from wardnote.speakers.engine import find_turns, load_pipeline

    pipelines = {"stock": load_pipeline(model, stock=True), "wardnote": load_pipeline(model)}
    errors = {name: DiarizationErrorRate() for name in pipelines}
    seconds, counted = dict.fromkeys(pipelines, 0.0), dict.fromkeys(pipelines, 0)
    audio_s = 0.0
    for index, row in enumerate(rows):
        samples = np.concatenate(list(decode(data / row["audio"])))
        audio_s += len(samples) / RATE
        [reference] = load_rttm(data / row["rttm"]).values()
        line = f"{row['audio']:14} {row['speakers']} speakers"
        for name, pipeline in pipelines.items():
            if not index:
                find_turns(pipeline, samples[: 10 * RATE])  # The first call also probes the networks.
            began = time.perf_counter()
            turns = find_turns(pipeline, samples)
            seconds[name] += time.perf_counter() - began
            found = Annotation()
            for start_s, end_s, speaker in turns:
                found[Segment(start_s, end_s)] = speaker
            counted[name] += len(found.labels()) == row["speakers"]
            line += f"   {name} {len(found.labels())} found, DER {errors[name](reference, found):5.1%}"
        print(line, flush=True)
    for name in pipelines:
        print(
            f"{name:9} DER {abs(errors[name]):.1%}, {seconds[name]:.1f} s for {audio_s:.0f} s of audio, "
            f"{seconds['stock'] / seconds[name]:.1f}x stock, count right in {counted[name]} of {len(rows)}"
        )


def endure(model: Path, data: Path, rows: list[dict], minutes: float) -> None:
    def blocks() -> Iterator[Samples]:
        left = round(minutes * 60 * RATE)
        for block in cycle([block for row in rows for block in decode(data / row["audio"])]):
            yield block[:left]
            if (left := left - len(block)) <= 0:
                return

    began = time.perf_counter()
    segments = Diarizer(model).run(blocks())
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"{minutes:g} minutes: {time.perf_counter() - began:.0f} s, peak {peak / 1e9:.2f} GB, "
        f"{len({segment.speaker for segment in segments})} speakers in {len(segments)} segments"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--minutes", type=float)
    options = parser.parse_args()
    model = speaker_model() or sys.exit("No speaker model is installed.")
    rows = [json.loads(line) for line in (options.data / "manifest.jsonl").read_text().splitlines()]
    warnings.simplefilter("ignore")
    print(f"Model: {model.name}")
    if options.minutes:
        endure(model, options.data, rows, options.minutes)
    else:
        compare(model, options.data, rows)


if __name__ == "__main__":
    main()
