"""Tell a decoder's loop from a person repeating themselves: a loop has no audio of its own."""

from dataclasses import replace

from wardnote.speech.words import HeardWord


def trim_loops(words: list[HeardWord]) -> list[HeardWord]:
    kept: list[HeardWord] = []
    position = 0
    while position < len(words):
        if size := _unspoken_copy(kept, words[position:]):
            trimmed = [kept[-1].trimmed, *(word.text for word in words[position : position + size])]
            kept[-1] = replace(kept[-1], trimmed=" ".join(trimmed).strip())
        else:
            kept.append(words[position])
        position += size or 1
    return kept


def _unspoken_copy(before: list[HeardWord], after: list[HeardWord]) -> int:
    """How many words at the start of `after` repeat the end of `before` in too little time."""
    for size in range(1, len(before) + 1):
        original, copy = before[-size:], after[:size]
        if all(a.letters == b.letters for a, b in zip(original, copy, strict=False)):
            if _duration_s(copy) < max(0.3 * _duration_s(original[: len(copy)]), 0.06 * len(copy)):
                return len(copy)
    return 0


def _duration_s(words: list[HeardWord]) -> float:
    return sum(word.end_s - word.start_s for word in words)
