"""Audio to passages, one window at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import EndsEarly
from wardnote.errors import WardnoteError
from wardnote.note.transcript import Passage
from wardnote.speech import LOOKAHEAD_S
from wardnote.speech.activity import measure_activity
from wardnote.speech.cuts import FRAME, choose_cut
from wardnote.speech.passages import passages_of
from wardnote.speech.reading import pause_before_skip, read_quickly, reconsider
from wardnote.speech.whisper import Encoded, Whisper
from wardnote.speech.window import Window

_LOOKAHEAD = LOOKAHEAD_S * RATE
_SURE_OF_LANGUAGE = 0.8


@dataclass(frozen=True)
class Hearing:
    """`consumed` counts the samples finished with. Zero means: wait for more audio."""

    passages: list[Passage]
    consumed: int
    _log_probability: Callable[[str], float] | None = field(default=None, repr=False, compare=False)

    def score(self, passage_index: int, texts: Sequence[str]) -> list[float]:
        """The window's log-probability with that passage's text replaced by each of the texts."""
        if not self._log_probability:
            raise IndexError("Nothing was heard, so there is no passage to score.")
        heard = [passage.utterance.text for passage in self.passages]
        before, after = heard[:passage_index], heard[passage_index:][1:]
        return [self._log_probability(" ".join(filter(None, [*before, text, *after]))) for text in texts]


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._whisper = Whisper(folder)
        except Exception as error:  # Each of the three libraries has its own kind.
            raise WardnoteError(
                f"The speech model in {folder} cannot be loaded. Delete that folder and install it again."
            ) from error

    def hear(
        self, samples: Samples, language: str, *, start_s: float = 0.0, more: bool = False, live: bool = False
    ) -> Hearing:
        """Recognise up to one cut. `more` says that audio may follow; `live` prefers an early cut."""
        samples, more = samples[:_LOOKAHEAD], more or len(samples) > _LOOKAHEAD
        activity = measure_activity(samples)
        cut = choose_cut(activity, more=more, live=live)
        consumed = min(cut.consumed * FRAME, len(samples))
        if not cut.pieces:
            return Hearing([], consumed)
        window = Window.of(samples, activity, cut, start_s)
        reading = read_quickly(self._whisper, window, language)
        if pause_s := pause_before_skip(window, reading):
            end = round((window.in_recording(pause_s) - start_s) * RATE)
            return self.hear(samples[:end], language, start_s=start_s)
        reading = reconsider(self._whisper, window, language, reading)
        passages = passages_of(reading.words, window, self._other_language(reading.encoded, language))
        return Hearing(passages, consumed, partial(self._log_probability, reading.encoded))

    def _other_language(self, encoded: Encoded, language: str) -> str | None:
        shares = self._whisper.languages(encoded)
        likeliest = max(shares, key=shares.__getitem__, default=language)
        return likeliest if likeliest != language and shares[likeliest] > _SURE_OF_LANGUAGE else None

    def _log_probability(self, encoded: Encoded, text: str) -> float:
        probabilities = self._whisper.align(encoded, self._whisper.tokens_of(f" {text}")).probabilities
        return sum(math.log(max(probability, 1e-30)) for probability in probabilities)


def hear_all(recogniser: Recogniser, blocks: Iterable[Samples], language: str) -> Iterator[Hearing]:
    """Recognise a whole stream in flat memory. EndsEarly is raised once what was read has been heard."""
    remaining = iter(blocks)
    waiting = np.zeros(0, np.float32)
    position, more, damage = 0, True, None
    while True:
        while more and len(waiting) < _LOOKAHEAD:
            try:
                waiting = np.concatenate([waiting, next(remaining)])
            except StopIteration:
                more = False
            except EndsEarly as error:
                more, damage = False, error
        if not len(waiting):
            break
        hearing = recogniser.hear(waiting, language, start_s=position / RATE, more=more)
        waiting, position = waiting[hearing.consumed :], position + hearing.consumed
        yield hearing
    if damage:
        raise damage
