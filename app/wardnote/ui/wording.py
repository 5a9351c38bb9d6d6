"""Times, languages and patients as people read them."""

from datetime import date, datetime

from PySide6.QtCore import QCoreApplication

from wardnote.store.patients import Patient

# Each in its own words, so that anyone can find theirs.
LANGUAGE_NAMES = {"ko": "한국어", "vi": "Tiếng Việt", "fr": "Français", "en": "English"}


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def when(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local:%H:%M}" if local.date() == date.today() else f"{local:%Y-%m-%d %H:%M}"


def identifiers(patient: Patient) -> str:
    """What goes beside the patient's name."""
    parts = [QCoreApplication.translate("Patient", "ID {0}").format(patient.identifier)]
    if patient.bed:
        parts.append(QCoreApplication.translate("Patient", "Bed {0}").format(patient.bed))
    return " · ".join(parts)
