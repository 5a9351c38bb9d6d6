"""An installed speech model, read back into Transformers.

So adapting needs no network and no second copy of the weights. CTranslate2 has no reader for its own file.
"""

import json
import re
import struct
from pathlib import Path
from typing import Any, BinaryIO

import torch
import transformers

from wardnote.errors import WardnoteError

_FORMAT = 6
_TYPES = (torch.float32, torch.int8, torch.int16, torch.int32, torch.float16, torch.bfloat16)
# CTranslate2's name for each part. It joins some that Transformers keeps apart.
_PARTS = {
    "conv1": ["conv1"],
    "conv2": ["conv2"],
    "embeddings": ["embed_tokens"],
    "position_encodings": ["embed_positions"],
    "layer_norm": ["layer_norm"],
    "self_attention/layer_norm": ["self_attn_layer_norm"],
    "self_attention/linear_0": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "self_attention/linear_1": ["self_attn.out_proj"],
    "attention/layer_norm": ["encoder_attn_layer_norm"],
    "attention/linear_0": ["encoder_attn.q_proj"],
    "attention/linear_1": ["encoder_attn.k_proj", "encoder_attn.v_proj"],
    "attention/linear_2": ["encoder_attn.out_proj"],
    "ffn/layer_norm": ["final_layer_norm"],
    "ffn/linear_0": ["fc1"],
    "ffn/linear_1": ["fc2"],
}
_KINDS = {"weight": "weight", "gamma": "weight", "encodings": "weight", "bias": "bias", "beta": "bias"}
_NAME = re.compile(r"(encoder|decoder)/(?:layer_(\d+)/)?(.+)/(\w+)")


def load_trainable(folder: Path) -> tuple[Any, Any]:
    """The model in float32, and its tokenizer."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    with (folder / "model.bin").open("rb") as file:
        weights = _renamed(_variables(file))
    model_class: Any = transformers.WhisperForConditionalGeneration
    with torch.device("meta"):
        model = model_class(_config(weights))
    model.model.load_state_dict(weights, assign=True)
    model.proj_out.weight = model.model.decoder.embed_tokens.weight
    settings = json.loads((folder / "config.json").read_bytes())
    model.generation_config.suppress_tokens = settings.get("suppress_ids")
    model.generation_config.begin_suppress_tokens = settings.get("suppress_ids_begin")
    model.generation_config.alignment_heads = settings.get("alignment_heads")
    return model.eval(), transformers.WhisperTokenizer.from_pretrained(folder)


def _config(weights: dict[str, torch.Tensor]) -> Any:
    vocabulary, width = weights["decoder.embed_tokens.weight"].shape
    sizes: dict[str, Any] = {"num_mel_bins": weights["encoder.conv1.weight"].shape[1]}
    for half in ("encoder", "decoder"):
        sizes[f"{half}_layers"] = sum(name.startswith(half) and name.endswith("fc1.bias") for name in weights)
        sizes[f"{half}_ffn_dim"] = len(weights[f"{half}.layers.0.fc1.bias"])
        sizes[f"{half}_attention_heads"] = width // 64  # In every size of Whisper.
    return transformers.WhisperConfig(vocab_size=vocabulary, d_model=width, **sizes)


def _renamed(variables: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    weights = {}
    for name, stored in variables.items():
        found = _NAME.fullmatch(name)
        if not found or found[3] not in _PARTS or found[4] not in _KINDS:
            continue
        half, layer, part, kind = found.groups()
        values = stored.float()
        if (scales := variables.get(f"{name}_scale")) is not None:
            values = values / scales.reshape(-1, *[1] * (values.dim() - 1))
        prefix = f"{half}.layers.{layer}" if layer else half
        for target, share in zip(_PARTS[part], values.chunk(len(_PARTS[part])), strict=True):
            if not (target.endswith("k_proj") and kind == "bias"):
                weights[f"{prefix}.{target}.{_KINDS[kind]}"] = share.clone()
    return weights


def _variables(file: BinaryIO) -> dict[str, torch.Tensor]:
    def number(code: str) -> int:
        return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])

    def text() -> str:
        return file.read(number("H"))[:-1].decode()

    if number("I") != _FORMAT or text() != "WhisperSpec":
        raise WardnoteError(
            f"{file.name} is in a format that cannot be adapted. Add the original checkpoint."
        )
    number("I")  # The revision.
    variables = {}
    for _ in range(number("I")):
        name, shape = text(), [number("I") for _ in range(number("B"))]
        kind = _TYPES[number("B")]
        variables[name] = torch.frombuffer(bytearray(file.read(number("I"))), dtype=kind).reshape(shape)
    return variables | {text(): variables[text()] for _ in range(number("I"))}
