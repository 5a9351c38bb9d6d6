"""The peak memory of the window and its worker together, for a short recording and a long one. Linux only.

    python tests/benchmarks/memory.py DATA [--language ko] [--minutes 6 60]

DATA holds one folder a language, each with audio and a manifest.jsonl of `audio`. Each length is imported
into a fresh app, with the note open.
"""

import argparse
import multiprocessing
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from wardnote.audio import RATE


def transcribe(path: Path, language: str) -> None:
    # Imported here, since the worker imports this file too and must not pay for Qt.
    from desk import desk, is_finished, run_until

    with desk(language) as (window, workspace):
        note_id = workspace.import_audio(path, workspace.patients.ensure("Sample", "001"), language).result()
        window.show_note(note_id)
        run_until(lambda: is_finished(workspace, note_id), every_s=0.5)


def resident_mb(pid: int) -> float:
    """Of a process and all its descendants. Pages that they share count twice."""
    with suppress(OSError):
        folder = Path(f"/proc/{pid}")
        own = re.search(r"VmRSS:\s*(\d+)", (folder / "status").read_text())
        children = [
            int(child) for file in folder.glob("task/*/children") for child in file.read_text().split()
        ]
        return (int(own[1]) * 1024 / 1e6 if own else 0) + sum(map(resident_mb, children))
    return 0


def main() -> None:
    from desk import joined_clips

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", default="ko")
    parser.add_argument("--minutes", type=float, nargs="+", default=[6, 60])
    options = parser.parse_args()
    speech = joined_clips(options.data / options.language)
    for minutes in options.minutes:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / "recording.wav"
            soundfile.write(path, np.resize(speech, round(minutes * 60 * RATE)), RATE)
            app = multiprocessing.get_context("spawn").Process(
                target=transcribe, args=(path, options.language)
            )
            app.start()
            samples_mb = []
            while app.is_alive():
                samples_mb.append(resident_mb(app.pid))
                app.join(0.1)
        if app.exitcode:
            sys.exit("The app failed.")
        print(
            f"{minutes:g} minutes: peak {max(samples_mb):.0f} MB, median {np.median(samples_mb):.0f} MB "
            "(target 2500 MB)",
            flush=True,
        )


if __name__ == "__main__":
    main()
