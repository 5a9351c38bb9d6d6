"""`wardnote transcribe` and `wardnote correct`: audio or text to proposed text."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import click

from wardnote.cli.models import ready_model
from wardnote.cli.options import FILE, dictionary_option, language_option, model_option, pipeline_with, warn
from wardnote.errors import WardnoteError
from wardnote.export.proposal import Proposal, as_json, as_text, by_speaker

_FORMATS: dict[str, Callable[[Proposal], str]] = {
    "text": as_text,
    "jsonl": lambda proposal: json.dumps(as_json(proposal), ensure_ascii=False),
}
_format_option = click.option("--format", "format_", type=click.Choice(list(_FORMATS)), default="text")


@click.command()
@click.argument("audio", nargs=-1, required=True, type=FILE)
@language_option
@model_option
@dictionary_option
@_format_option
def transcribe(
    audio: Sequence[Path], language: str, model: str | None, dictionaries: Sequence[Path], format_: str
) -> None:
    """Turn audio into text with proposed edits."""
    from tqdm import tqdm

    from wardnote.audio.decode import EndsEarly, declared_seconds, decode
    from wardnote.pipeline import Context

    name, pipeline = ready_model(model, language), pipeline_with(dictionaries)

    def hear(path: Path) -> Iterator[Proposal]:
        passages, warnings = [], []
        with tqdm(
            desc=path.name, total=declared_seconds(path), unit="s", unit_scale=True, leave=False, disable=None
        ) as bar:
            try:
                for passage in pipeline.hear_all(decode(path), Context(language), name):
                    passages.append(passage)
                    bar.update((passage.utterance.end_s or 0) - bar.n)
            except EndsEarly as error:
                warnings.append(str(error))
        yield Proposal(path.stem, by_speaker(passages), warnings)

    _print_all(audio, hear, format_)


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@language_option
@dictionary_option
@_format_option
def correct(files: Sequence[Path], language: str, dictionaries: Sequence[Path], format_: str) -> None:
    """Propose edits for text: .txt, JSON Lines, WhisperX JSON, SRT or VTT."""
    from wardnote.cli.inputs import read_notes
    from wardnote.pipeline import Context

    pipeline = pipeline_with(dictionaries)

    def read(path: Path) -> Iterator[Proposal | WardnoteError]:
        for note in read_notes(path):
            if isinstance(note, WardnoteError):
                yield note
            else:
                yield Proposal(note.id, [[turn] for turn in pipeline.correct(note.turns, Context(language))])

    _print_all(files, read, format_)


def _print_all(
    paths: Sequence[Path], propose: Callable[[Path], Iterable[Proposal | WardnoteError]], format_: str
) -> None:
    """One bad file does not stop the rest, but it does set the exit status."""

    def results(path: Path) -> Iterator[Proposal | WardnoteError]:
        try:
            yield from propose(path)
        except WardnoteError as error:
            yield error

    has_failed = False
    for number, result in enumerate(result for path in paths for result in results(path)):
        problems = result.warnings if isinstance(result, Proposal) else [str(result)]
        has_failed |= bool(problems)
        for problem in problems:
            warn(problem)
        if isinstance(result, Proposal):
            gap = "\n" if number and format_ == "text" else ""
            heading = f"# {result.id}\n" if len(paths) > 1 and format_ == "text" else ""
            click.echo(gap + heading + _FORMATS[format_](result))
    sys.exit(has_failed)
