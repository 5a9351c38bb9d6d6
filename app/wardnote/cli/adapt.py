"""`wardnote adapt`: fine-tunes a speech model on a manifest, and says whether that helped."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from wardnote.adaptation.plan import Plan
from wardnote.cli.models import ready_model
from wardnote.cli.options import FILE, language_option, model_option, warn
from wardnote.cli.reports import check_targets, report_options, show_report
from wardnote.errors import WardnoteError
from wardnote.speech.folders import model_for


@click.command(context_settings={"show_default": True})
@click.argument("manifest", type=FILE)
@language_option
@model_option
@click.option("--name", required=True, help="What to call the new model.")
@click.option("--epochs", type=click.IntRange(1), default=Plan.epochs, help="Passes over the train rows.")
@click.option("--steps", type=click.IntRange(1), help="Steps of 8 clips, in place of --epochs.")
@click.option("--learning-rate", type=click.FloatRange(0, 1, min_open=True), default=Plan.learning_rate)
@click.option("--attention-guide", is_flag=True, help="Also steer attention to each word's language.")
@report_options
def adapt(
    manifest: Path, language: str, model: str | None, page: Path | None, format_: str, **options: Any
) -> None:
    """Fine-tune a speech model on a manifest's audio. An optional extra."""
    from wardnote.adaptation.dividing import divided
    from wardnote.manifest import read_manifest

    if not find_spec("peft"):
        raise WardnoteError(
            f'Adapting is an optional extra. In Wardnote\'s folder, run: "{sys.executable}" -m pip install'
            ' --constraint packaging/constraints.txt --editable ".[adapt]"'
            " With no network, install a bundle that was built with --extra adapt."
        )
    check_targets([page], [manifest])
    parts = divided(read_manifest(manifest), language)
    plan = Plan(language, ready_model(model, language), **options)

    from wardnote.adaptation.adapting import resumable, train_and_install
    from wardnote.adaptation.judging import judge

    with resumable(parts, plan, _say) as saved:
        left_out = train_and_install(parts, plan, saved, _say)
        report, adaptation = judge(parts, plan)
    show_report(report, manifest, page, format_)
    _say(f"Installed {plan.name}. {adaptation}.")
    if not adaptation.objection:
        use = f"wardnote models use {{}} --language {language}".format
        _say(f"To switch: {use(plan.name)}\nTo go back: {use(model_for(language))}")
    if left_out:
        warn(f"Rows that could not be trained on, as listed above: {left_out}.")
    sys.exit(bool(left_out or report.summary.problems))


def _say(message: str) -> None:
    click.echo(message, err=True)
