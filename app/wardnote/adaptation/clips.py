"""A manifest's row as the recogniser would meet it: the same window, prompt and tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from wardnote.audio import RATE
from wardnote.audio.decode import decode
from wardnote.errors import WardnoteError
from wardnote.manifest import Item
from wardnote.note.transcript import Span
from wardnote.speech import LOOKAHEAD_S
from wardnote.speech.activity import measure_activity
from wardnote.speech.cpu import Floats
from wardnote.speech.cuts import choose_cut
from wardnote.speech.whisper import MOST_TOKENS, features_of, shortest_window_s
from wardnote.speech.window import Window
from wardnote.terms.spotting import spans_of

_TOO_LONG = "it holds more than 20 seconds of speech."


@dataclass(frozen=True)
class Clip:
    """The audio is read again when it is needed, so that a large corpus need not fit in memory."""

    audio: Path
    # The reference's tokens and the closing one, and for each, whether it is a part of a term.
    tokens: tuple[int, ...]
    in_term: tuple[bool, ...]

    def features(self, mels: int) -> Floats:
        window = _window_of(self.audio)
        return features_of(window.samples, shortest_window_s(window.length_s), mels)


def clip_of(item: Item, tokenizer: Any) -> Clip:
    """An error says why the row cannot be trained on."""
    assert item.audio
    _window_of(item.audio)
    text = f" {item.reference}"  # Whisper opens with a space.
    # Words that look like a control token stay words.
    encoded = tokenizer(
        text, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True
    )
    if len(encoded["input_ids"]) > MOST_TOKENS:
        raise WardnoteError("its reference is too long for one window.")
    terms = spans_of(item.terms, text)
    in_term = (any(map(Span(*offsets).overlaps, terms)) for offsets in encoded["offset_mapping"])
    [end] = control_tokens(["endoftext"], tokenizer)
    return Clip(item.audio, (*encoded["input_ids"], end), (*in_term, False))


def control_tokens(names: Sequence[str], tokenizer: Any) -> list[int]:
    return [tokenizer.backend_tokenizer.token_to_id(f"<|{name}|>") for name in names]


def _window_of(path: Path) -> Window:
    samples = np.zeros(0, np.float32)
    for block in decode(path):
        samples = np.concatenate([samples, block])
        if len(samples) > LOOKAHEAD_S * RATE:
            raise WardnoteError(_TOO_LONG)
    activity = measure_activity(samples)
    cut = choose_cut(activity, more=False, live=False)
    if not cut.pieces:
        raise WardnoteError("no speech was heard in it.")
    if cut.consumed < len(activity):
        raise WardnoteError(_TOO_LONG)
    return Window.of(samples, activity, cut, 0)
