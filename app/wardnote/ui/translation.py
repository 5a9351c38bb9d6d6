"""The interface's language. The core speaks English, and its messages are translated as they are shown."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

CORE = "Core"
FOLDER = Path(str(files("wardnote.resources"))) / "translations"
_BREAK = re.compile(r"(?<=[.?:]) ")
_FILE_NAME = re.compile(r"\S\.\w{1,8}\Z")
# A sentence holds breaks of its own where it has a colon or a name such as "J. R. Smith".
_MOST_PIECES = 5
_installed: list[QTranslator] = []


def set_language(application: QCoreApplication, language: str) -> None:
    """Labels that are already made keep their language, so the window is built after this."""
    while _installed:
        application.removeTranslator(_installed.pop())
    if language == "en":
        return
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for path in (qt_folder / f"qtbase_{language}.qm", FOLDER / f"wardnote_{language}.qm"):
        translator = QTranslator()
        if translator.load(str(path)):
            application.installTranslator(translator)
            _installed.append(translator)


def said(message: str) -> str:
    """Translates each sentence of the core's that the message holds, and leaves the rest as it is."""
    return "\n".join(map(_said_line, message.split("\n"))) if _installed else message


@dataclass(frozen=True)
class _Template:
    source: str
    # The words around the placeholders.
    fixed: list[str]
    # Only a file's name fits these placeholders, or "The bladder is empty." would pass for a message.
    file_names: list[int]

    def fillings(self, text: str) -> list[str] | None:
        """Searches forwards only: a pattern with several wildcards could take cubic time."""
        first, *between, last = self.fixed
        if not (text.startswith(first) and text.endswith(last)):
            return None
        found, at, end = [], len(first), len(text) - len(last)
        for words in between:
            if (start := text.find(words, at + 1, end)) < 0:
                return None
            found.append(text[at:start])
            at = start + len(words)
        found.append(text[at:end])
        # An opening placeholder would otherwise swallow the sentences before it.
        if at >= end or (not first and _BREAK.search(found[0])):
            return None
        return found if all(_FILE_NAME.search(found[number]) for number in self.file_names) else None


@cache
def _templates() -> tuple[set[str], list[_Template]]:
    """The sentences without a placeholder, and those with one, the most exacting first."""
    listed = msgspec.json.decode((FOLDER / "core.json").read_bytes(), type=dict[str, list[int]])
    templates = [
        _Template(source, re.split(r"\{\d+\}", source), file_names)
        for source, file_names in listed.items()
        if "{0}" in source
    ]
    templates.sort(key=lambda template: -sum(map(len, template.fixed)))
    return {source for source in listed if "{0}" not in source}, templates


def _said_line(line: str) -> str:
    pieces, start = _BREAK.split(line), 0
    shown: list[str] = []
    while start < len(pieces):
        for end in range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1):
            if translated := _said_sentence(" ".join(pieces[start:end])):
                break
        else:
            translated, end = pieces[start], start + 1
        is_clause = bool(shown) and shown[-1].endswith(":")
        shown.append(_uncapitalised(translated, " ".join(pieces[start:end])) if is_clause else translated)
        start = end
    return " ".join(shown)


def _uncapitalised(translated: str, source: str) -> str:
    """French and Vietnamese go on in lower case after a colon. A word that was not translated is a name."""
    first_word = translated.partition(" ")[0]
    return translated if first_word in source else translated[0].lower() + translated[1:]


def _said_sentence(text: str) -> str | None:
    if translated := _looked_up(text):
        return translated
    # A clause is given its full stop by the message that it is put into.
    return f"{clause}." if text.endswith(".") and (clause := _looked_up(text[:-1])) else None


def _looked_up(text: str) -> str | None:
    plain, templates = _templates()
    if text in plain:
        return QCoreApplication.translate(CORE, text)
    for template in templates:
        if fillings := template.fillings(text):
            return QCoreApplication.translate(CORE, template.source).format(*fillings)
    return None
