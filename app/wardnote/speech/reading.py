"""Read one window quickly, and read it again with care when the result looks wrong."""

from dataclasses import dataclass, replace
from itertools import pairwise

from wardnote.speech.gaps import missed_speech
from wardnote.speech.repeats import has_repetition, note_dropped_repeats, trim_loops
from wardnote.speech.whisper import FULL_WINDOW_S, Encoded, Whisper
from wardnote.speech.window import Window
from wardnote.speech.words import HeardWord, fit_to_speech, is_unsure_scrap, join_intervals, timed_words

_MOST_TOKENS_A_SECOND = 14
_SUSPICIOUS_GAP_S = 0.6
_SKIPPED_PHRASE_S = 1.0
_SHORTEST_PAUSE_S = 0.25


@dataclass(frozen=True)
class Reading:
    encoded: Encoded
    words: list[HeardWord]
    missed_s: float
    repetitive: bool


def read_quickly(whisper: Whisper, window: Window, encoded: Encoded) -> Reading:
    return _read(whisper, window, encoded, timestamps=False)


def pause_before_skip(window: Window, reading: Reading) -> float | None:
    """Where to cut instead, so that a phrase the decoder skipped opens the next window."""
    speech = window.speech_s()
    pauses = [(end, start) for (_, end), (start, _) in pairwise(join_intervals(speech, _SHORTEST_PAUSE_S))]
    for skipped_s, _ in missed_speech(reading.words, speech, _SKIPPED_PHRASE_S)[:1]:
        for start_s, end_s in reversed(pauses):
            if reading.words and reading.words[0].end_s < start_s < skipped_s:
                return (start_s + end_s) / 2
    return None


def reconsider(whisper: Whisper, window: Window, language: str, quick: Reading, live: bool) -> Reading:
    # The full window helps a lone word a little, but not enough to keep a speaker waiting for it.
    is_scrap = is_unsure_scrap(quick.words) and not live
    if quick.words and not (quick.missed_s or quick.repetitive or is_scrap):
        return quick
    # As Whisper was trained: the full window stops most loops, and timestamps most skips.
    needs_full_window = quick.repetitive or is_scrap
    encoded = whisper.encode(window.samples, FULL_WINDOW_S, language) if needs_full_window else quick.encoded
    careful = _read(whisper, window, encoded, timestamps=True)
    if _faults(quick) < _faults(careful):
        return quick
    return replace(careful, words=note_dropped_repeats(quick.words, careful.words))


def _read(whisper: Whisper, window: Window, encoded: Encoded, *, timestamps: bool) -> Reading:
    most_tokens = 16 + round(_MOST_TOKENS_A_SECOND * window.length_s)
    tokens = whisper.transcribe(encoded, most_tokens, timestamps=timestamps)
    words = timed_words(tokens, whisper.align(encoded, tokens), whisper.text_of) if tokens else []
    if not any(word.letters for word in words):
        words = []
    speech = window.speech_s()
    kept = trim_loops([fit_to_speech(word, speech) for word in words])
    missed_s = sum(end - start for start, end in missed_speech(kept, speech, _SUSPICIOUS_GAP_S))
    return Reading(encoded, kept, missed_s, has_repetition(words))


def _faults(reading: Reading) -> float:
    """In seconds of missed speech. A trimmed loop costs a person's attention, so it counts a little."""
    return reading.missed_s + 0.5 * any(word.trimmed for word in reading.words)
