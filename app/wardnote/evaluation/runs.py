"""A run's outputs in a file, to compare with other runs of the same rows."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import msgspec

from wardnote.errors import WardnoteError
from wardnote.evaluation.stages import Stage
from wardnote.manifest import Item
from wardnote.textfiles import read_text
from wardnote.wholefiles import write_whole


class Run(msgspec.Struct, frozen=True):
    # A hash of the rows.
    manifest: str
    language: str
    # The model and the LLM's settings, in words.
    settings: str
    stages: list[Stage]


def run_of(items: Sequence[Item], language: str, settings: str, stages: list[Stage]) -> Run:
    return Run(_fingerprint(items), language, settings, stages)


def save_run(run: Run, path: Path) -> None:
    write_whole(path, msgspec.json.encode(run))


def read_run(path: Path, items: Sequence[Item], language: str) -> Run:
    try:
        run = msgspec.json.decode(read_text(path), type=Run)
    except msgspec.DecodeError as error:
        raise WardnoteError(f"{path.name} is not a run saved with --save: {error}") from error
    is_whole = run.stages and all(len(stage.outputs) == len(items) for stage in run.stages)
    if run.manifest != _fingerprint(items) or not is_whole:
        raise WardnoteError(f"{path.name} is a run of a different manifest, or of other splits of this one.")
    if run.language != language:
        raise WardnoteError(f"{path.name} is a run in {run.language}, not in {language}.")
    return run


def chosen_stages(run: Run, name: str, wanted: Sequence[str]) -> list[Stage]:
    """Labelled with the run's name. By default, only the last."""
    by_label = {stage.label: stage.outputs for stage in run.stages}
    if missing := [label for label in wanted if label not in by_label]:
        raise WardnoteError(f"The run {name} has no stage {missing[0]}. It has: {', '.join(by_label)}.")
    return [Stage(f"{name}: {label}", by_label[label]) for label in wanted or list(by_label)[-1:]]


def _fingerprint(items: Sequence[Item]) -> str:
    rows = [(item.id, item.reference, item.text, item.audio and item.audio.name) for item in items]
    return sha256(msgspec.json.encode(rows)).hexdigest()
