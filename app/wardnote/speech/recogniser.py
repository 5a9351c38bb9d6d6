"""Audio to passages, one window at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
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


@dataclass(frozen=True)
class _Next:
    """A window whose encoding may still be running, and the audio and place that it was cut from."""

    audio: Samples
    start_s: float
    language: str
    window: Window
    encoded: Future[Encoded]

    def opens(self, samples: Samples, start_s: float, language: str) -> bool:
        is_here = language == self.language and math.isclose(start_s, self.start_s)
        return is_here and np.array_equal(samples[: len(self.audio)], self.audio)


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._whisper = Whisper(folder)
        except Exception as error:  # Each of the three libraries has its own kind.
            raise WardnoteError(
                f"The speech model in {folder} cannot be loaded. Delete that folder and install it again."
            ) from error
        self._encoder = ThreadPoolExecutor(1, "encoder")
        self._ahead: _Next | int | None = None

    def hear(
        self, samples: Samples, language: str, *, start_s: float = 0.0, more: bool = False, live: bool = False
    ) -> Hearing:
        """Recognise up to one cut. `more` says that audio may follow; `live` prefers an early cut."""
        samples, more = samples[:_LOOKAHEAD], more or len(samples) > _LOOKAHEAD
        this, self._ahead = self._ahead, None
        if not (isinstance(this, _Next) and this.opens(samples, start_s, language)):
            this = self._cut(samples, language, start_s, more, live)
        if isinstance(this, int):
            return Hearing([], this)
        window, consumed = this.window, len(this.audio)
        # Decoding leaves a core idle, so the next window is encoded meanwhile.
        if len(samples) > consumed and not live:
            self._ahead = self._cut(samples[consumed:], language, start_s + consumed / RATE, more, live)
        reading = read_quickly(self._whisper, window, this.encoded.result())
        if pause_s := pause_before_skip(window, reading):
            end = round((window.in_recording(pause_s) - start_s) * RATE)
            return self.hear(samples[:end], language, start_s=start_s)
        other_language = _other_language(self._whisper.languages(reading.encoded), language)
        reading = reconsider(self._whisper, window, language, reading, live)
        passages = passages_of(reading.words, window, other_language)
        return Hearing(passages, consumed, partial(self._log_probability, reading.encoded))

    def _cut(self, samples: Samples, language: str, start_s: float, more: bool, live: bool) -> _Next | int:
        """The next window, or else how many samples hold nothing to recognise."""
        activity = measure_activity(samples)
        cut = choose_cut(activity, more=more, live=live)
        consumed = min(cut.consumed * FRAME, len(samples))
        if not cut.pieces:
            return consumed
        window = Window.of(samples, activity, cut, start_s)
        fitted_s = self._whisper.fitted_window_s(window.length_s)
        encoded = self._encoder.submit(self._whisper.encode, window.samples, fitted_s, language)
        return _Next(samples[:consumed], start_s, language, window, encoded)

    def _log_probability(self, encoded: Encoded, text: str) -> float:
        probabilities = self._whisper.align(encoded, self._whisper.tokens_of(f" {text}")).probabilities
        return sum(math.log(max(probability, 1e-30)) for probability in probabilities)


def _other_language(shares: dict[str, float], language: str) -> str | None:
    likeliest = max(shares, key=shares.__getitem__, default=language)
    return likeliest if likeliest != language and shares[likeliest] > _SURE_OF_LANGUAGE else None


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
