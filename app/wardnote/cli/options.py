"""What several commands share."""

import functools
import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from wardnote.errors import WardnoteError
from wardnote.folders import home_folder
from wardnote.language import LANGUAGES
from wardnote.llm.settings import LlmSettings

if TYPE_CHECKING:
    from wardnote.pipeline import Pipeline

FILE = click.Path(path_type=Path)
LANGUAGE = click.Choice(list(LANGUAGES), case_sensitive=False)

language_option = click.option("--language", required=True, type=LANGUAGE, help="The language spoken.")
dictionary_option = click.option(
    "--dictionary",
    "dictionaries",
    multiple=True,
    type=FILE,
    help="More terms for this run: a table or a terms.db.",
)
model_option = click.option("--model", help="The speech model. By default, the one chosen for the language.")


def llm_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command an `llm` argument with the settings."""

    @click.option("--llm", "llm_model", default="", metavar="MODEL", help="Also ask this Ollama model.")
    @click.option("--llm-host", metavar="HOST:PORT", help="Ollama's address, if it is not the usual one.")
    @click.option("--llm-passes", metavar="roles,words,...", help="The passes and their order.")
    @functools.wraps(command)
    def with_settings(llm_model: str, llm_host: str | None, llm_passes: str | None, **others: object) -> None:
        # Whoever types a host has named it, as an administrator does in the app.
        given: dict[str, object] = {"host": llm_host, "allowed_host": llm_host} if llm_host else {}
        given |= {"passes": llm_passes.split(",")} if llm_passes else {}
        try:
            settings = msgspec.convert({"model": llm_model, **given}, LlmSettings)
        except msgspec.ValidationError as error:
            raise click.BadParameter("each pass is roles or words.", param_hint="--llm-passes") from error
        command(llm=settings, **others)

    return with_settings


def pipeline_with(dictionaries: Sequence[Path]) -> "Pipeline":
    from wardnote.pipeline import Pipeline
    from wardnote.store.exchange import read_dictionary
    from wardnote.store.terms import entries_at_face_value

    # Word lists are a million small objects with no cycles, which the collector would keep going over.
    gc.set_threshold(100_000)
    pipeline = Pipeline()
    given = [entry for path in dictionaries for entry in read_dictionary(path)]
    pipeline.teach(given + entries_at_face_value(home_folder()))
    return pipeline


def confirm(question: str, otherwise: str) -> None:
    """Anything but a yes, such as no terminal to answer from, fails the command."""
    try:
        click.confirm(question, abort=True, err=True)
    except click.Abort:
        raise WardnoteError(f"{otherwise} To go ahead without being asked, add --yes.") from None


def warn(message: object) -> None:
    click.echo(f"wardnote: {message}", err=True)
