"""Dictate in real time through a virtual microphone into the real window, and time the wait after Stop.

    python tests/benchmarks/live.py DATA stop backlog [--language ko] [--runs 3] [--minutes 10]

DATA holds one folder a language, each with audio and a manifest.jsonl of `audio`.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).parents[1]))

from desk import desk, is_finished, joined_clips, run_for, run_until

from support.sound import SoundDevice, sound_server
from wardnote.audio import RATE, Samples
from wardnote.speech.folders import model_folder, model_for
from wardnote.ui.shell.window import MainWindow
from wardnote.workspace.workspace import Workspace

NOTE_S = 20


def dictate(
    window: MainWindow, workspace: Workspace, device: SoundDevice, speech: Samples
) -> tuple[float, list[float]]:
    """The seconds from Stop to the last edit shown, and how far behind the text was in each second."""
    window.dictation.start(workspace.patients.ensure("Sample", "001"), workspace.preferences.language)
    recording, behind_s = window.dictation.recording, []
    run_until(lambda: recording.state != "starting")
    with ThreadPoolExecutor(1) as mouth:
        speaking = mouth.submit(device.say, speech)
        while not speaking.done():
            if len(behind_s) < recording.seconds:
                progress = workspace.progress(recording.note_id)
                behind_s.append(progress.total_s - progress.done_s)
            run_for(0.02)
    stopped = time.perf_counter()
    window.commands["record"].trigger()
    run_until(lambda: is_finished(workspace, recording.note_id))
    note = workspace.open(recording.note_id)
    run_until(lambda: len(window.review.editor.lines) == len(note.review.lines), every_s=0.005)
    window.repaint()
    if note.summary.notice or not note.review.text:
        print(f"  The note is not whole. {note.summary.notice}")
    return time.perf_counter() - stopped, behind_s


def stock_seconds(notes: list[Samples], language: str) -> list[float]:
    """With the model loaded already, as Wardnote's is."""
    from faster_whisper import WhisperModel

    folder = str(model_folder(model_for(language)))
    model, times = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=os.cpu_count()), []
    for note in notes:
        started = time.perf_counter()
        list(model.transcribe(note, language=language, beam_size=1, word_timestamps=True, vad_filter=True)[0])
        times.append(time.perf_counter() - started)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="+", choices=("stop", "backlog"))
    parser.add_argument("--language", default="ko")
    parser.add_argument("--runs", type=int, default=3, help="how many different dictations `stop` times")
    parser.add_argument("--minutes", type=float, default=10, help="the length of `backlog`'s dictation")
    options = parser.parse_args()
    speech = joined_clips(options.data / options.language)
    runs = options.runs if "stop" in options.checks else 0
    notes = list(np.resize(speech, (runs, NOTE_S * RATE)))
    with sound_server() as device, desk(options.language) as (window, workspace):
        if device is None:
            sys.exit("The virtual microphone needs pulseaudio, pulseaudio-utils and libasound2-plugins.")
        dictate(window, workspace, device, speech[: 3 * RATE])  # Waits for the model to load.
        waits_s = [dictate(window, workspace, device, note)[0] for note in notes]
        if "backlog" in options.checks:
            long = np.resize(speech, round(options.minutes * 60 * RATE))
            wait_s, behind_s = dictate(window, workspace, device, long)
            print(
                f"backlog over {options.minutes:g} minutes: text {np.mean(behind_s[:60]):.1f} s behind "
                f"in the first minute, {np.mean(behind_s[-60:]):.1f} s in the last and {max(behind_s):.1f} s "
                f"at worst; done {wait_s:.1f} s after Stop"
            )
    for wait_s, stock_s in zip(waits_s, stock_seconds(notes, options.language) if notes else [], strict=True):
        print(f"stop: {wait_s:.2f} s against stock's {stock_s:.2f} s, or {wait_s / stock_s:.0%} (target 33%)")


if __name__ == "__main__":
    main()
