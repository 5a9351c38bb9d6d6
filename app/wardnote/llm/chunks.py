"""Fits a transcript into prompts. Ollama cuts an overlong prompt silently, instructions first."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from wardnote.note.transcript import Span

Item = TypeVar("Item")

CONTEXT_TOKENS, LONGEST_REPLY_TOKENS = 8192, 1024
# No token is shorter than a byte, so counting bytes is safe for every model. The rest is for its template.
MOST_PROMPT_BYTES = CONTEXT_TOKENS - LONGEST_REPLY_TOKENS - 512
MOST_DATA_BYTES = 4000
MOST_TURNS = 500

# Chat templates mark who speaks with <|im_start|>, [INST] and the like.
_OPENS_A_MARKER = re.compile(r"<|\[(?=/?[A-Z_]+\])")
_BREAKS = (re.compile(r"[.?!]\s+|\n"), re.compile(r"\s+"))


def as_data(value: object) -> str:
    """JSON in which nothing that was said can close a string or pass for a message of its own."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return _OPENS_A_MARKER.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def fits(value: object) -> bool:
    return len(as_data(value).encode()) <= MOST_DATA_BYTES


def split(text: str, shown: Callable[[Span], object]) -> Iterator[Span]:
    """Stretches that cover the text, each of which fits when shown. Cut after a sentence or else a word."""
    start = 0
    while start < len(text):
        end = min(len(text), start + MOST_DATA_BYTES)
        while end - start > 1 and not fits(shown(Span(start, end))):
            end = start + (end - start) * 3 // 4
        if end < len(text):
            breaks = (
                [found.end() for found in each.finditer(text, (start + end) // 2, end)] for each in _BREAKS
            )
            end = next((ends[-1] for ends in breaks if ends), end)
        yield Span(start, end)
        start = end


def chunked(items: Iterable[Item], shown: Callable[[Item], object]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    used = 0
    for item in items:
        size = len(as_data(shown(item)).encode()) + len(", ")
        if chunk and (used + size > MOST_DATA_BYTES or len(chunk) == MOST_TURNS):
            yield chunk
            chunk, used = [], 0
        chunk.append(item)
        used += size
    if chunk:
        yield chunk
