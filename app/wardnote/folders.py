"""Where Wardnote keeps its files."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    return Path(os.environ.get("WARDNOTE_HOME") or platformdirs.user_data_dir("Wardnote", appauthor=False))


def models_folder() -> Path:
    return Path(os.environ.get("WARDNOTE_MODELS") or home_folder() / "models")
