"""`wardnote models`: get, add, list and choose speech models."""

from pathlib import Path

import click

from wardnote.cli.options import LANGUAGE
from wardnote.folders import models_folder
from wardnote.language import LANGUAGES
from wardnote.speech.catalogue import catalogue
from wardnote.speech.folders import choose_model, installed_models, is_installed, model_folder, model_for


@click.group()
def models() -> None:
    """Get, add, list and choose speech models."""


@models.command()
@click.argument("name", required=False)
@click.option("--language", type=LANGUAGE, help="Get the model that this language uses.")
def get(name: str | None, language: str | None) -> None:
    """Download a model from its makers and convert it. With no NAME, the default model."""
    _get(name or model_for(language))


def get_if_allowed(name: str) -> None:
    """Nothing is downloaded unless `--get-model` asks for it."""
    if click.get_current_context().find_root().params["get_model"] and name in catalogue():
        _get(name)


def ready_model(name: str | None, language: str) -> str:
    """The name of the installed model that a command should use."""
    name = name or model_for(language)
    get_if_allowed(name)
    model_folder(name)
    return name


def _get(name: str) -> None:
    if is_installed(name):
        return
    from wardnote.speech.install import get_model, listing_for

    listing = listing_for(name)
    click.echo(
        f"Getting the speech model {name} from huggingface.co/{listing.repository}: "
        f"{listing.download_mb} MB to download, then converted once to {listing.installed_mb} MB on disk.",
        err=True,
    )
    get_model(name)
    click.echo(f"Installed {name} in {model_folder(name)}", err=True)


@models.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--name", help="What to call it. By default, the folder's name.")
def add(folder: Path, name: str | None) -> None:
    """Install a Whisper checkpoint, or a folder already converted for CTranslate2."""
    from wardnote.speech.install import add_model

    name = name or folder.name
    add_model(folder, name)
    click.echo(f"Installed {name}. To dictate with it, run: wardnote models use {name}", err=True)


@models.command("list")
def list_models() -> None:
    """Show the installed models, the languages that use each, and those that can be downloaded."""
    listings = catalogue()
    names = dict.fromkeys([*listings, *installed_models()])
    width = max(map(len, names))
    for name in names:
        state = "installed" if is_installed(name) else f"{listings[name].download_mb} MB to get"
        languages = " ".join(language for language in LANGUAGES if model_for(language) == name)
        about = listings[name].about if name in listings else "Added from a folder"
        click.echo(f"{name:{width}}  {state:14}  {languages:11}  {about}")


@models.command()
@click.argument("name", required=False)
def path(name: str | None) -> None:
    """Print a model's folder. With no NAME, the folder of all models."""
    click.echo(model_folder(name) if name else models_folder())


@models.command()
@click.argument("name")
@click.option("--language", type=LANGUAGE, help="Use it for this language only.")
def use(name: str, language: str | None) -> None:
    """Make an installed model the default, or the model for one language."""
    choose_model(name, language)
