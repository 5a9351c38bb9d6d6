"""How `evaluate` and `adapt` give their report."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardnote.cli.options import FILE, warn
from wardnote.errors import WardnoteError

if TYPE_CHECKING:
    from wardnote.evaluation.report import Report


def report_options(command: Callable[..., None]) -> Callable[..., None]:
    page = click.option("--report", "page", type=FILE, help="Write an HTML report. It may hold patient text.")
    return page(
        click.option("--format", "format_", type=click.Choice(["text", "jsonl"]), default="text")(command)
    )


def check_targets(targets: Sequence[Path | None], inputs: Sequence[Path]) -> None:
    """Before the work, which can take hours."""
    taken = {path.resolve() for path in inputs}
    for path in filter(None, targets):
        if path.resolve() in taken:
            raise WardnoteError(f"{path.name} would be overwritten. Give each file a name of its own.")
        if path.is_dir() or not path.parent.is_dir():
            raise WardnoteError(f"{path} cannot be written. Name a file in a folder that exists.")
        taken.add(path.resolve())


def show_report(report: "Report", manifest: Path, page: Path | None, format_: str) -> None:
    from wardnote.evaluation import tables
    from wardnote.wholefiles import written_whole

    click.echo(tables.as_text(report) if format_ == "text" else tables.as_jsonl(report))
    for problem in report.summary.problems:
        warn(problem)
    if page:
        from wardnote.evaluation.page import as_html

        with written_whole(page) as draft:
            draft.write_text(as_html(report, manifest.name), encoding="utf-8")
