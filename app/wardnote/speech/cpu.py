"""Whisper's encoder and greedy decoder in onnxruntime, about twice as fast on a CPU as CTranslate2's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Inside a model's folder.
ENCODER = Path("cpu/encoder.onnx")
DECODER = Path("cpu/decoder.onnx")
PROBE = Path("cpu/probe.onnx")
# The CTranslate2 model without its encoder, for word times and scores.
ALIGNER = Path("cpu/aligner")

_PROVIDERS = ["CPUExecutionProvider"]
# The encoder takes 50 steps a second. A window must end with at least this many of silence.
CLOSING_STEPS = 75
_FULL_STEPS = 1500


@dataclass(frozen=True)
class Rules:
    """Which tokens a transcript may hold. Every token past `end` is a control token."""

    end: int
    never: list[int]
    never_first: list[int]


class CpuModel:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Buffers planned for one window length are of no use to the next, and would pile up.
        options.enable_mem_pattern = False
        # Spinning threads lose up to half the speed as soon as anything else needs one of two cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if _products_overflow(folder):
            options.add_session_config_entry("session.x64quantprecision", "1")
        self._encoder = onnxruntime.InferenceSession(folder / ENCODER, options, providers=_PROVIDERS)
        self._decoder = onnxruntime.InferenceSession(folder / DECODER, options, providers=_PROVIDERS)

    def encode(self, features: Floats) -> tuple[Floats, list[Floats]]:
        """The encoder's states, and the keys and values through which the decoder reads them."""
        places = window_places(features.shape[-1] // 2)
        states, *memory = self._encoder.run(None, {"features": features, "places": places})
        return states, memory

    def decode(self, memory: Sequence[Floats], prompt: list[int], rules: Rules, most: int) -> list[int]:
        tokens, history = list(prompt), None
        for position in range(len(prompt) + most - 1):
            scores, history = self.step(memory, tokens[position], position, history)
            if position + 1 < len(prompt):
                continue
            scores[rules.never + (rules.never_first if len(tokens) == len(prompt) else [])] = -np.inf
            if (token := int(scores[: rules.end + 1].argmax())) == rules.end:
                break
            tokens.append(token)
        return tokens[len(prompt) :]

    def step(
        self, memory: Sequence[Floats], token: int, position: int = 0, history: list[Floats] | None = None
    ) -> tuple[Floats, list[Floats]]:
        """The scores of the token that follows this one, and the history to pass to the next step."""
        _, heads, _, head_width = memory[0].shape
        history = history or [np.zeros((1, 0, heads * head_width), np.float32)] * len(memory)
        inputs = {"token": np.array([[token]]), "position": np.array([[position]])}
        inputs |= {f"audio_{n}": part for n, part in enumerate(memory)}
        inputs |= {f"text_{n}": part for n, part in enumerate(history)}
        logits, *history = self._decoder.run(None, inputs)
        return logits[0, 0], history


def window_places(steps: int) -> NDArray[np.int64]:
    """Each step's position. The closing silence is spread out to the end of a full window.

    Whisper has only seen 30 s windows, and stops writing when it finds silence up to their end. Given
    just the first positions of one, it repeats its last phrase.
    """
    spoken = steps - CLOSING_STEPS
    closing = np.linspace(spoken, _FULL_STEPS - 1, CLOSING_STEPS).round()
    return np.concatenate([np.arange(spoken), closing]).astype(np.int64)


def _products_overflow(folder: Path) -> bool:
    """Without VNNI, x86 sums int8 products in 16 bits. The cure halves the speed, so test for the need."""
    probe = onnxruntime.InferenceSession(folder / PROBE, providers=_PROVIDERS)
    ones = np.ones(probe.get_inputs()[0].shape, np.float32)
    return not np.allclose(probe.run(None, {"ones": ones})[0], len(ones), rtol=0.01)
