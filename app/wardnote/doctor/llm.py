"""Ollama, which is optional. No server is contacted unless one is named."""

import shutil

from wardnote.doctor.finding import Finding
from wardnote.errors import WardnoteError
from wardnote.llm.client import check_connection
from wardnote.llm.settings import LlmSettings


def check_ollama(settings: LlmSettings | None) -> Finding:
    if settings is None and shutil.which("ollama"):
        return Finding("note", "Ollama is installed, and was not contacted. Wardnote works without it.")
    if settings is None:
        return Finding("note", "Ollama is not installed. Wardnote works without it.")
    try:
        return Finding("ok", check_connection(settings))
    except WardnoteError as error:
        return Finding(
            "problem",
            str(error),
            "Start Ollama, and check the address and the model's name. Dictation works without it.",
        )
