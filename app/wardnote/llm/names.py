"""Finds people's names, for a de-identified export that the user previews."""

import re
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from threading import Event

from msgspec import Struct

from wardnote.errors import WardnoteError
from wardnote.language import Language, language_for
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.llm.chunks import chunked, split
from wardnote.llm.client import Chat, object_of
from wardnote.llm.prompts import prompts_for
from wardnote.llm.settings import LlmSettings
from wardnote.llm.views import occurrences
from wardnote.note.transcript import Span, tidy

_NAME = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|\. )[^\W\d_]+){0,4}")
_MOST_NAMES = 30
# A name and its space take three characters, so a shorter text cannot fill the list.
_SHORTEST_FULL_TEXT = 3 * _MOST_NAMES
_SCHEMA = object_of(
    names={"type": "array", "items": {"type": "string", "maxLength": 40}, "maxItems": _MOST_NAMES}
)


class _Reply(Struct):
    names: list[str]


def names_in(
    texts: Sequence[str], language: str, settings: LlmSettings, stopping: Event | None = None
) -> list[str]:
    """Any failure is raised: a list with silent gaps would pass for a complete one."""
    parts = [_part(text, span) for text in texts for span in split(text, partial(_part, text))]
    instructions, answers = prompts_for(language).names, []
    with closing(Chat(settings)) as chat:
        waiting = list(chunked(parts, str))
        while waiting:
            if stopping and stopping.is_set():
                raise WardnoteError("The search for names was stopped.")
            chunk = waiting.pop(0)
            names = chat.ask(instructions, {"texts": chunk}, _SCHEMA, _Reply).names
            answers += names
            if len(names) >= _MOST_NAMES:  # The schema may have cut the list.
                waiting[:0] = _halves(chunk)
    whole = "\n".join(map(tidy, texts))
    return [
        name for name in dict.fromkeys(map(tidy, answers)) if _is_name(name, whole, language_for(language))
    ]


def _halves(chunk: list[str]) -> list[list[str]]:
    if len(" ".join(chunk)) < _SHORTEST_FULL_TEXT:
        raise WardnoteError("The LLM listed more names than the note can hold.")
    if len(chunk) > 1:
        return [chunk[: len(chunk) // 2], chunk[len(chunk) // 2 :]]
    (text,) = chunk
    middle = len(text) // 2
    cut = text.rfind(" ", middle // 2, middle) + 1 or middle
    return [[text[:cut]], [text[cut:]]]


def _part(text: str, span: Span) -> str:
    return text[span.start : span.end]


def _is_name(name: str, text: str, language: Language) -> bool:
    if len(name) < 2 or not _NAME.fullmatch(name) or lexicon_for(language).category(name) == "drug":
        return False
    titled = (language.is_a_name(text, Span(*found.span())) for found in re.finditer(re.escape(name), text))
    return any(occurrences(name, text, language)) or any(titled)
