"""Whisper with LoRA on its decoder, and the loss on some clips."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import peft
import psutil
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from wardnote.adaptation.clips import Clip
from wardnote.adaptation.guide import attention_to_languages, guide_loss, language_heads
from wardnote.speech.cpu import window_places

_RANK = 16
# Not the attention to the audio, from which word times are read.
_ADAPTED = r"model\.decoder\.layers\.\d+\.(self_attn\..*_proj|fc\d)"
# How firmly words outside terms are held to what the original model expects. A ward's few phrases would
# otherwise push out the rest of the language.
_ANCHOR = 2.0
_GUIDE = 1.0


@dataclass(frozen=True)
class _Batch:
    """Clips whose windows are equally long. Padding one would change what the decoder hears."""

    states: torch.Tensor
    inputs: torch.Tensor
    # Which places predict a token of a reference. The two fields below have a value for each of those.
    counted: torch.Tensor
    tokens: torch.Tensor
    in_term: torch.Tensor


class Learner:
    def __init__(self, model: Any, prompt: list[int], *, is_guided: bool) -> None:
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._whisper, self._prompt, self._is_guided = model.to(self._device), prompt, is_guided
        if is_guided:
            model.set_attn_implementation("eager")  # The fused kind does not give its weights.
        torch.manual_seed(0)
        lora = peft.LoraConfig(r=_RANK, lora_alpha=2 * _RANK, target_modules=_ADAPTED)
        self._peft: Any = peft.get_peft_model(model, lora).eval()
        self.parameters = {name: each for name, each in model.named_parameters() if each.requires_grad}
        self.heads: list[int] = []
        self._states: dict[Clip, torch.Tensor] = {}
        self._room_bytes = psutil.virtual_memory().available // 2

    @torch.no_grad()
    def find_language_heads(self, clips: Sequence[Clip]) -> None:
        """In the original model, so that a resumed run finds the same ones."""
        if self._is_guided:
            with self._peft.disable_adapter():
                self.heads = language_heads(self._read(batch)[1] for batch in self._batches(clips))

    def learn_from(self, clips: Sequence[Clip]) -> float:
        """Adds to the gradients, and returns the cross-entropy per token."""
        count, total = sum(len(clip.tokens) for clip in clips), 0.0
        for batch in self._batches(clips):
            with torch.no_grad(), self._peft.disable_adapter():
                original = self._read(batch)[0][~batch.in_term]
            odds, attention = self._read(batch)
            loss = functional.nll_loss(odds, batch.tokens, reduction="sum")
            total += loss.item()
            drift = functional.kl_div(odds[~batch.in_term], original, reduction="sum", log_target=True)
            loss = loss + _ANCHOR * drift
            if self.heads:
                loss = loss + _GUIDE * guide_loss(attention, self.heads, batch.in_term)
            (loss / count).backward()  # type: ignore[no-untyped-call]
        return total / count

    @torch.no_grad()
    def cross_entropy(self, clips: Sequence[Clip]) -> float:
        """Summed over the tokens."""
        return sum(
            functional.nll_loss(self._read(batch)[0], batch.tokens, reduction="sum").item()
            for batch in self._batches(clips)
        )

    def weights(self) -> dict[str, torch.Tensor]:
        return {name: each.detach().to("cpu", copy=True) for name, each in self.parameters.items()}

    @torch.no_grad()
    def set_weights(self, weights: dict[str, torch.Tensor]) -> None:
        for name, each in self.parameters.items():
            each.copy_(weights[name])

    def merged(self) -> Any:
        self._states.clear()
        return self._peft.merge_and_unload().to("cpu").requires_grad_(False)

    def _read(self, batch: _Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """For each counted place, the log-probabilities, and the attention to the language tokens."""
        read = self._whisper.model.decoder(
            input_ids=batch.inputs,
            encoder_hidden_states=batch.states,
            use_cache=False,
            output_attentions=self._is_guided,
        )
        odds = self._whisper.proj_out(read.last_hidden_state[batch.counted]).log_softmax(dim=-1)
        return odds, attention_to_languages(read.attentions, batch.counted) if self._is_guided else odds[:0]

    def _batches(self, clips: Sequence[Clip]) -> Iterator[_Batch]:
        by_length = defaultdict(list)
        for clip in clips:
            states = self._encoded(clip)
            by_length[len(states)].append((clip, states))
        for alike in by_length.values():
            group, unasked = [clip for clip, _ in alike], [False] * (len(self._prompt) - 1)
            inputs = [torch.tensor([*self._prompt, *clip.tokens[:-1]]) for clip in group]
            counted = [torch.tensor(unasked + [True] * len(clip.tokens)) for clip in group]
            fields = (
                torch.stack([states for _, states in alike]).float(),
                pad_sequence(inputs, batch_first=True),
                pad_sequence(counted, batch_first=True),
                torch.tensor([token for clip in group for token in clip.tokens]),
                torch.tensor([flag for clip in group for flag in clip.in_term]),
            )
            yield _Batch(*(field.to(self._device) for field in fields))

    @torch.no_grad()
    def _encoded(self, clip: Clip) -> torch.Tensor:
        """The encoder is frozen and most of the work, so its results are kept, in memory only."""
        if clip in self._states:
            return self._states[clip]
        # Transformers' own forward pass takes nothing but full windows.
        encoder = self._whisper.model.encoder
        hidden = torch.from_numpy(clip.features(encoder.num_mel_bins)).to(self._device)
        hidden = functional.gelu(encoder.conv2(functional.gelu(encoder.conv1(hidden)))).transpose(1, 2)
        hidden = hidden + encoder.embed_positions.weight[torch.from_numpy(window_places(hidden.shape[1]))]
        for layer in encoder.layers:
            hidden = layer(hidden, None)
        states: torch.Tensor = encoder.layer_norm(hidden)[0].to("cpu", torch.float16)
        if self._room_bytes > 0:
            self._states[clip] = states
            self._room_bytes -= states.nbytes
        return states
