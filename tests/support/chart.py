"""What a paste into the chart would give."""

from PySide6.QtWidgets import QApplication


def pasted() -> str:
    return QApplication.clipboard().text()


def pasted_body() -> str:
    """Without the draft mark and the patient's identifiers."""
    return pasted().partition("\n\n")[2]
