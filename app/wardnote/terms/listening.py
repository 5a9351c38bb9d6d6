"""Listening again: the candidates for a name, and the heard form, compete on the audio."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wardnote.language.base import is_latin
from wardnote.note.rivals import MOST_CHOICES
from wardnote.terms.match import Match

# The recogniser's log-probability, in nats, for each version of an utterance's text.
Scorer = Callable[[Sequence[str]], list[float]]

# A candidate's cost is how far it falls behind the heard form on the audio, plus this for its spelling.
NATS_PER_WRONG_SOUND = 4.0
# Beyond the first, the audio contradicts a match. Within the second, it bears out a doubtful one.
CONTRADICTED, BORNE_OUT = 22.0, 17.0
_RIVALS_WITHIN = 5.0


def listen_again(match: Match, text: str, score: Scorer) -> Match:
    """The match with its entries ranked by the audio, and with none if the audio fits none."""
    before, heard, after = (
        text[: match.span.start],
        text[match.span.start : match.span.end],
        text[match.span.end :],
    )
    if not is_latin(heard):
        # The decoder prefers the script that it chose, so Latin names compete only with one another.
        if len(match.entries) < 2:
            return match
        fits = score([before + entry.term + after for entry in match.entries])
        ranked = sorted(zip(fits, match.entries, strict=True), key=lambda pair: -pair[0])
        return replace(match, entries=tuple(entry for _, entry in ranked))

    as_heard, *fits = score([text, *(before + each.entry.term + after for each in match.contenders)])
    costs = {
        entry: as_heard - fit + NATS_PER_WRONG_SOUND * distance
        for (distance, entry), fit in zip(match.contenders, fits, strict=True)
    }
    fitting = [
        entry for entry in costs if costs[entry] < (CONTRADICTED if entry in match.entries else BORNE_OUT)
    ]
    fitting.sort(key=costs.__getitem__)
    close = [entry for entry in fitting if costs[entry] < costs[fitting[0]] + _RIVALS_WITHIN]
    return replace(
        match, entries=tuple(close[:MOST_CHOICES]), step="audio", doubt="The audio fits this best."
    )
