"""What people are told when something fails."""

import sys
import traceback

from PySide6.QtCore import QCoreApplication

from wardnote.errors import WardnoteError
from wardnote.ui.translation import said


def explain(error: BaseException) -> str:
    """An unexpected fault is logged by kind and place only, because its message could quote a note."""
    if isinstance(error, WardnoteError):
        return said(str(error))
    kind = type(error).__name__
    places = "".join(traceback.format_tb(error.__traceback__))
    print(f"wardnote: unexpected {kind}\n{places}", end="", file=sys.stderr)
    return QCoreApplication.translate(
        "Faults", "Something went wrong ({0}). Your earlier work is saved. Check the last step."
    ).format(kind)
