"""One Whisper model, loaded on the best device that works, as four steps on one encoded window."""

import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError
from wardnote.speech.adapted import adaptation_in
from wardnote.speech.cpu import ALIGNER, CLOSING_STEPS, DECODER, CpuModel, Floats, Rules

FULL_WINDOW_S = 30
_HOP = 160
_STEP_S = 0.02
_CLEARANCE_S = 0.5
# On a shorter window than this, Whisper often repeats its last phrase.
_SHORTEST_WINDOW_S = 8
_CONTEXT = 448
# The language of a Whisper model that knows only one.
_MONOLINGUAL = "en"
# CTranslate2 generates at most half of the length it is given.
MOST_TOKENS = _CONTEXT // 2


@dataclass(frozen=True)
class Encoded:
    """A window after the encoder. `frames` counts its audio, without the silence added after it."""

    states: ctranslate2.StorageView
    frames: int
    prompt: list[int]
    memory: list[Floats]


@dataclass(frozen=True)
class Alignment:
    """When each token starts, then when the last one ends; and each token's probability."""

    edges_s: list[float]
    probabilities: list[float]


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        config = json.loads((folder / "config.json").read_bytes())
        # Whisper bans the symbols that mark up subtitles, but a chart needs the slash of 120/80 and mg/kg.
        never = set(config.get("suppress_ids") or []) - {-1, *self.tokens_of("/")}
        end = self._control("endoftext")
        self._rules = Rules(end, sorted(never), never_first=[end, *self.tokens_of(" ")])
        self._adapted = adaptation_in(folder)
        self._cpu: CpuModel | None = None
        if not self._load_on_cuda(folder):
            self._load_on_cpu(folder)

    def fitted_window_s(self, audio_s: float) -> float:
        """The shortest window on which this much audio is read reliably."""
        if self._cpu:
            return shortest_window_s(audio_s)
        if self._model.device == "cpu":
            # CTranslate2's encoder cannot be given positions, and loops on anything much shorter.
            return min(max(audio_s + 5, 15), FULL_WINDOW_S)
        return FULL_WINDOW_S

    def encode(self, samples: Samples, window_s: float, language: str) -> Encoded:
        features = features_of(samples, window_s, self._model.n_mels)
        prompt, frames = self._prompt(language), max(len(samples) // _HOP, 16)
        if self._cpu:
            states, memory = self._cpu.encode(features)
            return Encoded(ctranslate2.StorageView.from_array(states), frames, prompt, memory)
        return Encoded(self._model.encode(ctranslate2.StorageView.from_array(features)), frames, prompt, [])

    def transcribe(self, window: Encoded, most_tokens: int, *, timestamps: bool = False) -> list[int]:
        """The text's tokens. Timestamps only steer the decoder, and are left out."""
        prompt = window.prompt + ([] if timestamps else [self._control("notimestamps")])
        most_tokens = min(most_tokens, MOST_TOKENS)
        if self._cpu and not timestamps:
            return self._cpu.decode(window.memory, prompt, self._rules, most_tokens)
        [result] = self._model.generate(
            window.states,
            [prompt],
            beam_size=1,
            max_length=2 * most_tokens,
            suppress_tokens=self._rules.never,
        )
        return [token for token in result.sequences_ids[0] if token < self._rules.end]

    def align(self, window: Encoded, tokens: list[int]) -> Alignment:
        [result] = self._model.align(window.states, window.prompt, [tokens[: _CONTEXT - 8]], window.frames)
        token_indices, steps = np.array(result.alignments).T
        firsts = np.searchsorted(token_indices, np.arange(len(tokens) + 1)).clip(max=len(steps) - 1)
        return Alignment((steps[firsts] * _STEP_S).tolist(), result.text_token_probs)

    def languages(self, window: Encoded) -> dict[str, float]:
        """The probability of each language, at the cost of one decoder step."""
        if not self._model.is_multilingual:
            return {_MONOLINGUAL: 1.0}
        if self._cpu:
            # The language tokens lie between these two.
            first, last = self._control("startoftranscript") + 1, self._control("translate")
            scores = self._cpu.step(window.memory, window.prompt[0])[0][first:last]
            odds = np.exp(scores - scores.max())
            names = (self._tokenizer.id_to_token(token) or "" for token in range(first, last))
            return {name.strip("<|>"): share for name, share in zip(names, odds / odds.sum(), strict=True)}
        return {token.strip("<|>"): share for token, share in self._model.detect_language(window.states)[0]}

    def tokens_of(self, text: str) -> list[int]:
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return tokens

    def text_of(self, tokens: list[int]) -> str:
        text: str = self._tokenizer.decode(tokens)
        return text

    def rehearse(self) -> None:
        """Run every part once: a missing library or a bad weight shows only then."""
        self.transcribe(self.encode(np.zeros(0, np.float32), _SHORTEST_WINDOW_S, "en"), most_tokens=8)

    def _prompt(self, language: str) -> list[int]:
        if self._model.is_multilingual and self._tokenizer.token_to_id(f"<|{language}|>"):
            languages = self._adapted.prompt_for(language) if self._adapted else [language]
            return [self._control(name) for name in ("startoftranscript", *languages, "transcribe")]
        if language == _MONOLINGUAL:
            return [self._control("startoftranscript")]
        raise WardnoteError(f"This speech model does not know the language {language!r}.")

    def _control(self, name: str) -> int:
        [token] = self.tokens_of(f"<|{name}|>")
        return token

    def _load_on_cuda(self, folder: Path) -> bool:
        try:
            if not ctranslate2.get_cuda_device_count():
                return False
            self._load(folder, device="cuda", compute_type="auto")
            self.rehearse()
        except (RuntimeError, ValueError):  # A driver without cuBLAS, or a card without room.
            return False
        return True

    def _load_on_cpu(self, folder: Path) -> None:
        threads = min(_usable_cores(), 8)
        if (folder / DECODER).is_file():
            self._cpu = CpuModel(folder, threads)
            folder /= ALIGNER
        self._load(folder, device="cpu", compute_type="int8", intra_threads=threads)

    def _load(self, folder: Path, **options: str | int) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), **options)


def shortest_window_s(audio_s: float) -> float:
    """For an encoder that can be given positions."""
    return max(audio_s + _CLEARANCE_S + CLOSING_STEPS * _STEP_S, _SHORTEST_WINDOW_S)


def features_of(samples: Samples, window_s: float, mels: int) -> Floats:
    padded = np.pad(samples, (0, round(window_s / _STEP_S) * 2 * _HOP - len(samples)))
    return np.ascontiguousarray(_extractor(mels)(padded, padding=0)[None], np.float32)


@cache
def _extractor(mels: int) -> FeatureExtractor:
    return FeatureExtractor(feature_size=mels, sampling_rate=RATE)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
