"""Tell a decoder's loop from a person repeating themselves: a loop has no audio of its own."""

from dataclasses import replace
from difflib import SequenceMatcher

from wardnote.speech.words import HeardWord

# Nobody says a thing again in less than this share of the time, or a word in less than these seconds.
_FASTEST_REPEAT = 0.3
_FASTEST_WORD_S = 0.06


def has_repetition(words: list[HeardWord]) -> bool:
    """Whether a phrase comes twice in a row, or the last word does, whoever repeated it."""
    keys = [word.letters for word in words if word.letters]
    return any(
        keys[end - 2 * size : end - size] == keys[end - size : end]
        for end in range(len(keys) + 1)
        for size in range(1 if end == len(keys) else 2, end // 2 + 1)
    )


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


def note_dropped_repeats(first: list[HeardWord], second: list[HeardWord]) -> list[HeardWord]:
    """The second reading, with any repeat that only the first has kept as trimmed words: it may be real."""
    noted = list(second)
    keys = [word.letters for word in first]
    matcher = SequenceMatcher(None, [word.letters for word in second], keys, autojunk=False)
    for change, at, _, start, end in matcher.get_opcodes():
        if change != "insert":
            continue
        extra = " ".join(word.text for word in first[start:end])
        size = end - start
        if at and set(keys[start:end]) <= set(keys[max(start - size, 0) : start]):
            noted[at - 1] = replace(noted[at - 1], trimmed=extra)
        elif at + size <= len(noted) and keys[start:end] == keys[end : end + size]:
            noted[at + size - 1] = replace(noted[at + size - 1], trimmed=extra)
    return noted


def _unspoken_copy(before: list[HeardWord], after: list[HeardWord]) -> int:
    """How many words at the start of `after` repeat the end of `before` in too little time."""
    for size in range(1, len(before) + 1):
        original, copy = before[-size:], after[:size]
        same = all(a.letters == b.letters for a, b in zip(original, copy, strict=False))
        needed_s = max(_FASTEST_REPEAT * _duration_s(original[: len(copy)]), _FASTEST_WORD_S * len(copy))
        if same and _duration_s(copy) < needed_s:
            return len(copy)
    return 0


def _duration_s(words: list[HeardWord]) -> float:
    return sum(word.end_s - word.start_s for word in words)
