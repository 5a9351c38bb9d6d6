"""`wardnote models`: get, add, list and choose speech and speaker models."""

from pathlib import Path

import click

from wardnote.cli.options import LANGUAGE
from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.language import LANGUAGES
from wardnote.speakers.folders import (
    choose_speaker_model,
    installed_speaker_models,
    is_pipeline,
    is_speaker_model,
    speaker_model,
)
from wardnote.speech.adapted import adaptation_in
from wardnote.speech.catalogue import catalogue
from wardnote.speech.folders import choose_model, installed_models, is_installed, model_folder, model_for


@click.group()
def models() -> None:
    """Get, add, list and choose speech and speaker models."""


@models.command()
@click.argument("name", required=False)
@click.option("--language", type=LANGUAGE, help="Get the model that this language uses.")
def get(name: str | None, language: str | None) -> None:
    """Download a model from its makers. With no NAME, the default speech model."""
    if name and (name in catalogue("speakers") or is_speaker_model(name)):
        _get_for_speakers(name)
    else:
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
    from wardnote.speech.catalogue import listing_for
    from wardnote.speech.install import get_model

    listing = listing_for(name)
    click.echo(
        f"Getting the speech model {name} from huggingface.co/{listing.repository}: "
        f"{listing.download_mb} MB to download, then converted once to {listing.installed_mb} MB on disk.",
        err=True,
    )
    get_model(name)
    click.echo(f"Installed {name} in {model_folder(name)}", err=True)


def _get_for_speakers(name: str) -> None:
    if is_speaker_model(name):
        return
    from wardnote.speakers.install import get_speaker_model

    listing = catalogue("speakers")[name]
    click.echo(
        f"Getting the speaker model {name} from huggingface.co/{listing.repository}: "
        f"{listing.download_mb} MB to download.",
        err=True,
    )
    get_speaker_model(name)
    click.echo(f"Installed {name} in {models_folder() / name}", err=True)


@models.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--name", help="What to call it. By default, the folder's name.")
def add(folder: Path, name: str | None) -> None:
    """Install a Whisper checkpoint, a folder converted for CTranslate2, or a pyannote pipeline."""
    from wardnote.speakers.install import add_speaker_model
    from wardnote.speech.install import add_model

    name = name or folder.name
    if is_pipeline(folder):
        add_speaker_model(folder, name)
        in_use = speaker_model() == models_folder() / name
        advice = "Conversations will use it." if in_use else f"To use it, run: wardnote models use {name}"
        click.echo(f"Installed the speaker model {name}. {advice}", err=True)
        return
    add_model(folder, name)
    click.echo(f"Installed {name}. To dictate with it, run: wardnote models use {name}", err=True)


@models.command("list")
def list_models() -> None:
    """Show the installed models, what uses each, and those that can be downloaded."""
    listings = catalogue(None)
    installed = [*installed_models(), *installed_speaker_models()]
    names = dict.fromkeys([*listings, *installed])
    width = max(map(len, names))
    for name in names:
        state = "installed" if name in installed else f"{listings[name].download_mb} MB to get"
        uses = " ".join(language for language in LANGUAGES if model_for(language) == name)
        if speaker_model() == models_folder() / name:
            uses = "speakers"
        adapted = adaptation_in(models_folder() / name)
        about = listings[name].about if name in listings else adapted or "Added from a folder"
        click.echo(f"{name:{width}}  {state:14}  {uses:11}  {about}")


@models.command()
@click.argument("name", required=False)
def path(name: str | None) -> None:
    """Print a model's folder. With no NAME, the folder of all models."""
    if not name:
        click.echo(models_folder())
    else:
        click.echo(models_folder() / name if _is_for_speakers(name) else model_folder(name))


@models.command()
@click.argument("name")
@click.option("--language", type=LANGUAGE, help="Use it for this language only.")
def use(name: str, language: str | None) -> None:
    """Make an installed model the default, or the model for one language."""
    if not _is_for_speakers(name):
        choose_model(name, language)
    elif language:
        raise WardnoteError("A speaker model serves every language. Leave out --language.")
    else:
        choose_speaker_model(name)


def _is_for_speakers(name: str) -> bool:
    if name in catalogue("speakers") and not is_speaker_model(name):
        raise WardnoteError(f"The speaker model {name} is not installed. Run: wardnote models get {name}")
    return is_speaker_model(name)
