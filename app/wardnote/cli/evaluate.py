"""`wardnote evaluate`: scores the stages of the pipeline, or saved runs, against a manifest."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from wardnote.cli.models import ready_model
from wardnote.cli.options import (
    FILE,
    dictionary_option,
    language_option,
    llm_options,
    model_option,
    pipeline_with,
)
from wardnote.cli.reports import check_targets, report_options, show_report
from wardnote.errors import WardnoteError
from wardnote.llm.settings import LlmSettings

if TYPE_CHECKING:
    from wardnote.evaluation.runner import Speakers
    from wardnote.evaluation.runs import Run
    from wardnote.manifest import Item
    from wardnote.pipeline import Pipeline

_PLAIN_STAGES, _LLM_STAGES = ["raw", "dictionary", "sound-alike"], ["llm-only", "everything"]


@click.command()
@click.argument("manifest", type=FILE)
@language_option
@model_option
@click.option(
    "--speakers",
    type=click.Choice(["auto", "known", *map(str, range(1, 13))]),
    metavar="N|auto|known",
    help="Tell speakers apart, for WDER and DER. `known` takes their number from each reference.",
)
@dictionary_option
@llm_options
@click.option("--llm-temperature", type=click.FloatRange(0, 2), default=0.0, help="By default 0.")
@click.option("--split", "splits", multiple=True, metavar="NAME", help="Score only the rows of this split.")
@click.option(
    "--stage",
    "wanted",
    multiple=True,
    type=click.Choice(_PLAIN_STAGES + _LLM_STAGES),
    help="Only this stage.",
)
@click.option("--by", multiple=True, metavar="COLUMN", help="Group by this. By default, all with few values.")
@click.option("--similarity", is_flag=True, help="Also BERTScore and Sentence-BERT. An optional extra.")
@click.option("--save", type=FILE, help="Save this run's outputs, for --compare.")
@click.option("--compare", "saved", multiple=True, type=FILE, help="Score this saved run, and run nothing.")
@report_options
def evaluate(
    manifest: Path,
    language: str,
    model: str | None,
    speakers: str | None,
    dictionaries: Sequence[Path],
    llm: LlmSettings,
    llm_temperature: float,
    splits: Sequence[str],
    wanted: Sequence[str],
    by: Sequence[str],
    similarity: bool,
    save: Path | None,
    saved: Sequence[Path],
    page: Path | None,
    format_: str,
) -> None:
    """Score each stage of the pipeline against references, or compare saved runs."""
    from wardnote.evaluation import runs
    from wardnote.evaluation.comparison import compare
    from wardnote.evaluation.selection import select
    from wardnote.evaluation.similarity import Similarities

    if saved and (model or speakers or llm.model or save):
        raise click.UsageError("--compare runs nothing, so it takes no --model, --speakers, --llm or --save.")
    if not (saved or llm.model) and (llm_temperature or set(wanted) & set(_LLM_STAGES)):
        raise click.UsageError("The LLM's stages and temperature need --llm.")
    check_targets([save, page], [manifest, *dictionaries, *saved])
    rows = select(manifest, splits, by)
    may_download = click.get_current_context().find_root().params["get_model"]
    similarities = Similarities(may_download) if similarity else None
    pipeline, wanted = pipeline_with(dictionaries), [s for s in _PLAIN_STAGES + _LLM_STAGES if s in wanted]
    if saved:
        names = [path.stem for path in saved]
        names = names if len(set(names)) == len(names) else [f"{n}. {s}" for n, s in enumerate(names, 1)]
        found = {n: runs.read_run(path, rows.items, language) for n, path in zip(names, saved, strict=True)}
        stages = [stage for name, run in found.items() for stage in runs.chosen_stages(run, name, wanted)]
        notices = [f"{name}: {run.settings}" for name, run in found.items()]
    else:
        llm = msgspec.structs.replace(llm, temperature=llm_temperature)
        run = _run(rows.items, pipeline, language, model, wanted, llm, _speakers(speakers))
        stages, notices = run.stages, [run.settings]
        if save:
            runs.save_run(run, save)
    report = compare(
        rows.items,
        stages,
        language,
        train=rows.train,
        dictionaries=[pipeline.dictionary(language)],
        by=rows.columns,
        similarity=similarities,
    )
    report.summary.problems[:0], report.summary.notices[:0] = rows.problems, notices
    show_report(report, manifest, page, format_)
    sys.exit(bool(report.summary.problems))


def _speakers(given: str | None) -> "Speakers":
    from wardnote.conversation import speaker_model_or_error

    if not given:
        return None
    speaker_model_or_error()
    return "auto" if given == "auto" else "known" if given == "known" else int(given)


def _run(
    items: Sequence["Item"],
    pipeline: "Pipeline",
    language: str,
    model: str | None,
    wanted: Sequence[str],
    llm: LlmSettings,
    speakers: "Speakers",
) -> "Run":
    from tqdm import tqdm

    from wardnote.evaluation.runner import Runner
    from wardnote.evaluation.runs import run_of

    if model and not any(item.audio for item in items):
        raise WardnoteError("No row has audio for that model to recognise. Leave out --model.")
    prefers_audio = bool(model or speakers)
    is_heard = any(item.audio and item.reference and (prefers_audio or item.text is None) for item in items)
    name = ready_model(model, language) if is_heard else None
    stages = wanted or _PLAIN_STAGES + _LLM_STAGES * bool(llm.model)
    runner = Runner(pipeline, language, name, stages, prefers_audio, llm, speakers)
    settings = [f"Recognised by {name}." if name else "The text is the manifest's own."]
    if llm.model:
        settings.append(f"LLM: {llm.model}, temperature {llm.temperature:g}, passes {','.join(llm.passes)}.")
    if speakers:
        settings.append(f"Number of speakers: {speakers}.")
    elif any((item.turns or item.rttm) and item.audio and not item.text_turns for item in items):
        settings.append("Speakers in audio were not scored, since that needs --speakers.")
    done = runner.run(tqdm(items, unit="row", leave=False, disable=None))
    return run_of(items, language, " ".join(settings), done)
