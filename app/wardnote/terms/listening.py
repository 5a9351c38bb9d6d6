"""Listening again: the candidates for a name, and the heard form, compete on the audio."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wardnote.terms.match import Match

# The recogniser's log-probability for each version of an utterance's text.
Scorer = Callable[[Sequence[str]], list[float]]

_CONTRADICTED_NATS = 25.0
_BORNE_OUT_NATS = 10.0


def listen_again(match: Match, text: str, score: Scorer, guard: Callable[[Match], Match]) -> Match:
    if match.source != "sound":
        return match
    match = guard(match)
    if not match.entries:
        return match
    before, after = text[: match.span.start], text[match.span.end :]
    as_heard, *scores = score([text, *(before + entry.term + after for entry in match.entries)])
    limit = _BORNE_OUT_NATS if match.needs_audio else _CONTRADICTED_NATS
    ranked = sorted(zip(scores, match.entries, strict=True), key=lambda pair: -pair[0])
    kept = tuple(entry for fit, entry in ranked if as_heard - fit < limit)
    return replace(match, entries=kept, needs_audio=not kept)
