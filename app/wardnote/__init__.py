"""Offline clinical dictation that restores medical terms, with a person in the loop."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wardnote.safety.guard import Verdict

# These libraries report usage, or fetch files, unless told otherwise before they are imported.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    PYANNOTE_METRICS_ENABLED="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
)

# Under pythonw, the app and its workers have no streams, and libraries that print progress would fail.
for _stream in ("stdout", "stderr"):
    if getattr(sys, _stream) is None:
        setattr(sys, _stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

__all__ = ["check_edit"]


def check_edit(text: str, start: int, end: int, replacement: str, language: str) -> "Verdict":
    """Whether `replacement` says the same as `text[start:end]` in other letters, and if not, why."""
    from wardnote.safety import guard  # Here, so that importing the package stays quick.

    return guard.check_edit(text, start, end, replacement, language)
