"""Where Wardnote keeps its files."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    return Path(os.environ.get("WARDNOTE_HOME") or platformdirs.user_data_dir("Wardnote", appauthor=False))


def models_folder() -> Path:
    return Path(os.environ.get("WARDNOTE_MODELS") or home_folder() / "models")


def cache_folder() -> Path:
    """Holds only what can be rebuilt from the installed program, and never patient data."""
    return platformdirs.user_cache_path("Wardnote", appauthor=False)
