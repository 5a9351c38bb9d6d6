"""One Whisper model, loaded on the best device that works, as four steps on one encoded window."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np
import onnxruntime
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError
from wardnote.speech.folders import CPU_DECODER, CPU_ENCODER

FULL_WINDOW_S = 30
_HOP = 160
_STEP_S = 0.02
_MOST_TOKENS = 440


@dataclass(frozen=True)
class Encoded:
    """A window after the encoder. `frames` counts its audio, without the silence added after it."""

    states: ctranslate2.StorageView
    frames: int
    prompt: list[int]


@dataclass(frozen=True)
class Alignment:
    """When each token starts, then when the last one ends; and each token's probability."""

    edges_s: list[float]
    probabilities: list[float]


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        suppressed = json.loads((folder / "config.json").read_bytes()).get("suppress_ids") or []
        self._end: int = self._tokenizer.token_to_id("<|endoftext|>")
        self._suppressed = [token for token in suppressed if token not in self.tokens_of("/")]
        self._encoder: onnxruntime.InferenceSession | None = None
        if not self._load_on_cuda(folder):
            self._load_on_cpu(folder)

    def encode(self, samples: Samples, window_s: float, language: str) -> Encoded:
        padded = np.pad(samples, (0, round(window_s / _STEP_S) * 2 * _HOP - len(samples)))
        features = np.ascontiguousarray(self._features(padded, padding=0)[None], np.float32)
        if self._encoder:
            states = ctranslate2.StorageView.from_array(self._encoder.run(None, {"features": features})[0])
        else:
            states = self._model.encode(ctranslate2.StorageView.from_array(features))
        return Encoded(states, max(len(samples) // _HOP, 16), self._prompt(language))

    def transcribe(self, window: Encoded, most_tokens: int) -> list[int]:
        [result] = self._model.generate(
            window.states,
            [[*window.prompt, self._tokenizer.token_to_id("<|notimestamps|>")]],
            beam_size=1,
            max_length=2 * most_tokens,
            suppress_tokens=self._suppressed,
        )
        return [token for token in result.sequences_ids[0] if token < self._end]

    def align(self, window: Encoded, tokens: list[int]) -> Alignment:
        [result] = self._model.align(window.states, window.prompt, [tokens[:_MOST_TOKENS]], window.frames)
        token_indices, steps = np.array(result.alignments).T
        firsts = np.searchsorted(token_indices, np.arange(len(tokens) + 1)).clip(max=len(steps) - 1)
        return Alignment((steps[firsts] * _STEP_S).tolist(), result.text_token_probs)

    def languages(self, window: Encoded) -> dict[str, float]:
        """The probability of each language, at the cost of one decoder step."""
        if not self._model.is_multilingual:
            return {"en": 1.0}
        return {token.strip("<|>"): share for token, share in self._model.detect_language(window.states)[0]}

    def tokens_of(self, text: str) -> list[int]:
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return tokens

    def text_of(self, tokens: list[int]) -> str:
        text: str = self._tokenizer.decode(tokens)
        return text

    def rehearse(self) -> None:
        """Run every part once: a missing library or a bad weight shows only then."""
        self.transcribe(self.encode(np.zeros(0, np.float32), 1, "en"), most_tokens=8)

    def _prompt(self, language: str) -> list[int]:
        names = ["startoftranscript", language, "transcribe"]
        if not self._model.is_multilingual and language == "en":
            names = names[:1]
        prompt = [self._tokenizer.token_to_id(f"<|{name}|>") for name in names]
        if None in prompt or not (self._model.is_multilingual or language == "en"):
            raise WardnoteError(f"This speech model does not know the language {language!r}.")
        return prompt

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
        if (folder / CPU_ENCODER).is_file():
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = threads
            # Idle threads would otherwise spin on the cores that the decoder needs next.
            options.add_session_config_entry("session.force_spinning_stop", "1")
            self._encoder = onnxruntime.InferenceSession(
                folder / CPU_ENCODER, options, providers=["CPUExecutionProvider"]
            )
            folder /= CPU_DECODER
        self._load(folder, device="cpu", compute_type="int8", intra_threads=threads)

    def _load(self, folder: Path, **options: str | int) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), **options)
        self._features = FeatureExtractor(feature_size=self._model.n_mels, sampling_rate=RATE)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
