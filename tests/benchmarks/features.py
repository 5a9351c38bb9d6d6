"""Times every feature through the command line and Python, on an input and on one ten times as large.

    python tests/benchmarks/features.py [PATTERN...]

A pattern chooses the rows whose name it matches. A command is timed as a whole process, start-up included. A
Python call is timed warm, so its growth shows undiluted: 10 is in step with the job. Needs Linux or macOS.
"""

import gc
import multiprocessing
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import generated

LANGUAGES = ("ko", "vi", "fr", "en")
# Innocent texts that a careless pattern or loop takes quadratic time over.
ODD_TEXTS = {
    "digits": ("en", "1234567890"),
    "numbers": ("fr", "vingt et un 5 mg "),
    "one word repeated": ("en", "no "),
    "one term repeated": ("ko", "폴리 "),
    "no spaces": ("ko", "유린아웃풋"),
    "one endless word": ("en", "metoprolol"),
}


class Cost(NamedTuple):
    elapsed_s: float
    cpu_s: float
    peak_mb: float


# Each of these makes its input in a folder, and returns a command's arguments or a function to call.


def correct_notes(language, folder, count):
    records = ({"text": text} for text in generated.sentences(language, count))
    notes = generated.json_lines(folder / "notes.jsonl", records)
    return ["correct", notes, "--language", language, "--format", "jsonl"]


def correct_with_dictionary(suffix, folder, count):
    terms = generated.formulary(folder / f"terms{suffix}", count)
    return [*correct_notes("en", folder, 20), "--dictionary", terms]


def proposing(language, text):
    from wardnote.batch import Batch
    from wardnote.export.proposal import as_json
    from wardnote.llm.settings import LlmSettings
    from wardnote.note.transcript import Utterance
    from wardnote.pipeline import Pipeline

    batch = Batch(Pipeline(), language, LlmSettings())
    batch.correct(0, [Utterance(each) for each in generated.sentences(language, 5)])
    return lambda: as_json(batch.correct(1, [Utterance(text)]))


def correct_line(language, folder, count):
    return proposing(language, " ".join(generated.sentences(language, count)))


def correct_odd(language, piece, folder, characters):
    return proposing(language, piece * (characters // len(piece)))


def check_edits(folder, characters):
    from wardnote import check_edit

    text = " ".join(generated.sentences("ko", 1 + characters // 30))[: characters - 4] + " 엘튜브"
    check = partial(check_edit, text, len(text) - 3, len(text), "L-tube", "ko")
    assert check().allowed
    return lambda: [check() for _ in range(1000)]


def transcribe(folder, count):
    return ["transcribe", generated.speech(folder / "a.wav", count), "--language", "en", "--model", "base"]


def import_terms(folder, count):
    generated.workspace(folder / "home").close()
    return ["terms", "import", generated.formulary(folder / "terms.csv", count), "--yes"]


def with_terms(arguments, folder, count):
    generated.workspace(folder / "home", terms=count).close()
    return arguments


def with_manifest(arguments, folder, count):
    return [*arguments, generated.manifest(folder / "manifest.jsonl", count), "--language", "ko"]


def with_notes(arguments, folder, count):
    generated.workspace(folder / "home", notes=count).close()
    return ["workspace", *arguments]


def restore(folder, count):
    run(with_notes(["backup", "backup.wardnote"], folder, count), folder)
    (folder / "home").rename(folder / "lost")
    return ["workspace", "restore", "backup.wardnote"]


def export_note(kind, folder, lines):
    from PySide6.QtWidgets import QApplication

    from wardnote.export.structured import as_fhir, as_json
    from wardnote.export.subtitles import as_subtitles
    from wardnote.ui.exporting.pdf import as_pdf
    from wardnote.workspace.notes.deidentified import Deidentified

    QApplication(["features", "-platform", "offscreen"])
    workspace = generated.workspace(folder / "home", notes=1, lines=lines)
    note = workspace.open(1)
    write = {
        "text": lambda sheet: sheet.framed(sheet.text),
        "PDF": as_pdf,
        "JSON": as_json,
        "FHIR": as_fhir,
        "SRT": partial(as_subtitles, "srt"),
        "VTT": partial(as_subtitles, "vtt"),
        "de-identified": lambda _: Deidentified(note).text,
    }[kind]
    write(note.out.sheet())
    return lambda: write(workspace.open(1).out.sheet())


def import_ward_list(folder, count):
    rows = [[f"{n:08}", name.title(), f"B{n}"] for n, name in enumerate(generated.names(count), 1)]
    path = generated.table(folder / "ward.csv", ["Patient ID", "Name", "Bed"], rows)
    roster = generated.workspace(folder / "home").patients
    return lambda: roster.import_list(roster.preview_list(path))


def rows():
    """The name, the smaller size, what it counts, and how to prepare."""
    for code in LANGUAGES:
        yield f"`correct`, {code}, short", 1, "notes", partial(correct_notes, code)
    for code in LANGUAGES:
        yield f"`correct`, {code}, many", 100, "notes", partial(correct_notes, code)
    for code in LANGUAGES:
        yield f"Python: correct, {code}, one line", 50, "sentences", partial(correct_line, code)
    for name, odd in ODD_TEXTS.items():
        yield f"Python: correct, {name}", 2000, "characters", partial(correct_odd, *odd)
    for suffix in (".csv", ".xlsx"):
        yield f"`correct --dictionary`, {suffix}", 5000, "terms", partial(correct_with_dictionary, suffix)
    yield "Python: 1,000 × `check_edit`, short", 20, "characters", check_edits
    yield "Python: 1,000 × `check_edit`, long", 100_000, "characters", check_edits
    yield "`transcribe`, whisper-base", 3, "sentences", transcribe
    yield "`terms import`", 2000, "terms", import_terms
    yield "`terms export`, .xlsx", 2000, "terms", partial(with_terms, ["terms", "export", "out.xlsx"])
    yield "`terms list`", 2000, "terms", partial(with_terms, ["terms", "list"])
    yield "`terms mine`", 100, "rows", partial(with_manifest, ["terms", "mine"])
    yield "`evaluate`", 100, "rows", partial(with_manifest, ["evaluate", "--report", "report.html"])
    yield "`workspace backup`", 10, "notes", partial(with_notes, ["backup", "backup.wardnote"])
    yield "`workspace verify`", 10, "notes", partial(with_notes, ["verify"])
    yield "`workspace restore`", 10, "notes", restore
    yield "`workspace corpus`", 10, "notes", partial(with_notes, ["corpus", "corpus", "--yes"])
    for kind in ("text", "PDF", "JSON", "FHIR", "SRT", "VTT", "de-identified"):
        yield f"Python: open and export, {kind}", 50, "lines", partial(export_note, kind)
    yield "Python: import a ward list", 400, "patients", import_ward_list


def _megabytes(usage):
    return usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def run(arguments, folder):
    password = generated.text_file(folder / "password", generated.PASSWORD + "\n")
    with password.open() as stdin, (folder / "output").open("w") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "wardnote", *arguments],
            cwd=folder,
            env=os.environ | {"WARDNOTE_HOME": str(folder / "home")},
            stdin=stdin,
            stdout=output,
            stderr=output,
        )
        _, status, usage = os.wait4(process.pid, 0)
    assert not status, (folder / "output").read_text(encoding="utf-8")[-1000:]
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, _megabytes(usage))


def _prepare_and_call(prepare, folder, size):
    work = prepare(folder, size)
    if not callable(work):
        return work
    gc.collect()  # Or the preparation's garbage is charged to a call that takes milliseconds.
    started, cpu_started = time.perf_counter(), time.process_time()
    work()
    peak_mb = _megabytes(resource.getrusage(resource.RUSAGE_SELF))
    return Cost(time.perf_counter() - started, time.process_time() - cpu_started, peak_mb)


def in_a_fresh_process(function, *arguments):
    """This one stays small, since a command's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def measure(prepare, size):
    with tempfile.TemporaryDirectory() as folder:
        done = in_a_fresh_process(_prepare_and_call, prepare, Path(folder), size)
        return done if isinstance(done, Cost) else run(done, Path(folder))


def _models():
    from support.speech import models_for_tests

    return str(models_for_tests())


def main(patterns):
    os.environ["WARDNOTE_MODELS"] = in_a_fresh_process(_models)
    print("| Feature | Input | Elapsed, s | CPU, s | Peak, MB | Growth of CPU time |\n" + "|---" * 6 + "|")
    for name, size, unit, prepare in rows():
        if re.search("|".join(patterns), name):
            small, large = measure(prepare, size), measure(prepare, 10 * size)
            cells = (
                f"{size:,} → {10 * size:,} {unit}",
                f"{small.elapsed_s:.3f} → {large.elapsed_s:.3f}",
                f"{small.cpu_s:.3f} → {large.cpu_s:.3f}",
                f"{small.peak_mb:.0f} → {large.peak_mb:.0f}",
                f"{large.cpu_s / small.cpu_s:.1f}×",
            )
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
