"""`wardnote transcribe` and `wardnote correct`: audio or text to proposed text."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import click

from wardnote.cli.models import ready_model
from wardnote.cli.options import (
    FILE,
    dictionary_option,
    language_option,
    llm_options,
    model_option,
    pipeline_with,
    warn,
)
from wardnote.errors import WardnoteError
from wardnote.export.proposal import Proposal, as_json, as_text
from wardnote.llm.settings import LlmSettings

_TEXT_FORMATS, _SUBTITLES = ["text", "jsonl"], ["srt", "vtt"]


@click.command()
@click.argument("audio", nargs=-1, required=True, type=FILE)
@language_option
@model_option
@click.option(
    "--speakers",
    type=click.Choice(["auto", *map(str, range(1, 13))]),
    default="1",
    metavar="N|auto",
    help="How many people speak. One by default.",
)
@dictionary_option
@llm_options
@click.option("--format", "format_", type=click.Choice(_TEXT_FORMATS + _SUBTITLES), default="text")
def transcribe(
    audio: Sequence[Path],
    language: str,
    model: str | None,
    speakers: str,
    dictionaries: Sequence[Path],
    llm: LlmSettings,
    format_: str,
) -> None:
    """Turn audio into text with proposed edits."""
    from tqdm import tqdm

    from wardnote.audio.decode import declared_seconds
    from wardnote.batch import Batch

    if format_ in _SUBTITLES and len(audio) > 1:
        raise WardnoteError("Subtitles belong to one recording. Give one file at a time.")
    name = ready_model(model, language)
    batch = Batch(pipeline_with(dictionaries), language, llm)

    def hear(path: Path) -> Iterator[Proposal]:
        total_s = declared_seconds(path)
        with tqdm(desc=path.name, total=total_s, unit="s", unit_scale=True, leave=False, disable=None) as bar:
            count = None if speakers == "auto" else int(speakers)
            proposal = batch.transcribe(path, name, count, lambda done_s: bar.update(done_s - bar.n))
        yield proposal

    _print_all(audio, hear, format_)


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@language_option
@dictionary_option
@llm_options
@click.option("--format", "format_", type=click.Choice(_TEXT_FORMATS), default="text")
def correct(
    files: Sequence[Path], language: str, dictionaries: Sequence[Path], llm: LlmSettings, format_: str
) -> None:
    """Propose edits for text: .txt, JSON Lines, WhisperX JSON, SRT or VTT."""
    from wardnote.batch import Batch
    from wardnote.cli.inputs import read_notes

    batch = Batch(pipeline_with(dictionaries), language, llm)

    def read(path: Path) -> Iterator[Proposal | WardnoteError]:
        for note in read_notes(path):
            yield note if isinstance(note, WardnoteError) else batch.correct(note.id, note.turns)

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
        if isinstance(result, WardnoteError):
            warn(result)
            has_failed = True
            continue
        has_failed |= result.is_incomplete
        for warning in result.warnings:
            warn(warning)
        gap = "\n" if number and format_ == "text" else ""
        heading = f"# {result.id}\n" if len(paths) > 1 and format_ == "text" else ""
        click.echo(gap + heading + _formatted(result, format_))
    sys.exit(has_failed)


def _formatted(proposal: Proposal, format_: str) -> str:
    if format_ in _SUBTITLES:
        from wardnote.export.subtitles import proposed_subtitles

        return proposed_subtitles("srt" if format_ == "srt" else "vtt", proposal).rstrip()
    return as_text(proposal) if format_ == "text" else json.dumps(as_json(proposal), ensure_ascii=False)
