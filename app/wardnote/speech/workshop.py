"""Where a model of any kind is put together, so that it reaches the models folder whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.speech.folders import is_model_name


def require_free_name(name: str) -> None:
    if not is_model_name(name):
        raise WardnoteError(f"{name!r} cannot name a model: use letters, digits, dots and hyphens.")
    if (models_folder() / name).exists():
        raise WardnoteError(f"There is already a model named {name}. Choose another name with --name.")


@contextmanager
def workshop_for(name: str) -> Iterator[Path]:
    """A folder for unfinished work. Whatever a killed process left there goes at the next install."""
    workshop = models_folder() / ".unfinished"
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(models_folder() / ".lock"):
            shutil.rmtree(workshop, ignore_errors=True)
            workshop.mkdir()
            try:
                yield workshop
            finally:
                shutil.rmtree(workshop, ignore_errors=True)
    except OSError as error:
        raise WardnoteError(f"{name} could not be installed in {models_folder()}: {error}") from error


def require_space(needed_mb: int) -> None:
    free_mb = shutil.disk_usage(models_folder()).free // 10**6
    if free_mb < needed_mb:
        raise WardnoteError(f"This needs {needed_mb} MB in {models_folder()}, which has {free_mb} MB free.")


def put_in_place(draft: Path, workshop: Path, name: str) -> None:
    # An incomplete folder of this name would block the rename. It goes with the workshop.
    if (target := models_folder() / name).exists():
        target.rename(workshop / "replaced")
    draft.rename(target)
