"""What several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardnote.folders import home_folder
from wardnote.language import LANGUAGES

if TYPE_CHECKING:
    from wardnote.pipeline import Pipeline

FILE = click.Path(path_type=Path)
LANGUAGE = click.Choice(list(LANGUAGES))

language_option = click.option("--language", required=True, type=LANGUAGE, help="The language spoken.")
dictionary_option = click.option(
    "--dictionary", "dictionaries", multiple=True, type=FILE, help="A table of more terms, for this run."
)
model_option = click.option("--model", help="The speech model. By default, the one chosen for the language.")


def pipeline_with(dictionaries: Sequence[Path]) -> "Pipeline":
    from wardnote.pipeline import Pipeline
    from wardnote.store.terms import entries_at_face_value
    from wardnote.terms.files import read_entries

    pipeline = Pipeline()
    given = [entry for path in dictionaries for entry in read_entries(path)]
    pipeline.teach(given + entries_at_face_value(home_folder()))
    return pipeline


def warn(message: object) -> None:
    click.echo(f"wardnote: {message}", err=True)
