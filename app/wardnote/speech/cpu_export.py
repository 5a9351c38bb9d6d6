"""Write a Whisper checkpoint as the ONNX graphs that `cpu.py` runs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from onnx import TensorProto

from wardnote.speech.cpu import DECODER, ENCODER, PROBE, Floats
from wardnote.speech.graph import Graph, Parameters, quantise

_HEAD_WIDTH = 64  # In every size of Whisper.


@dataclass(frozen=True)
class Checkpoint:
    weight: Callable[[str], Floats]
    encoder_layers: int
    decoder_layers: int
    heads: int

    def parameters(self, name: str) -> Parameters:
        weight = self.weight(f"{name}.weight")
        if name.endswith("k_proj"):
            return weight, np.zeros(len(weight), np.float32)
        return weight, self.weight(f"{name}.bias")

    def projections(self, attention: str, parts: str) -> list[Parameters]:
        return [self.parameters(f"{attention}.{part}_proj") for part in parts]


def export_for_cpu(checkpoint: Checkpoint, folder: Path) -> None:
    _save_encoder(checkpoint, folder / ENCODER)
    _save_decoder(checkpoint, folder / DECODER)
    probe, ones = Graph(), np.ones((64, 64), np.float32)
    probe.save(folder / PROBE, [probe.linear(probe.input("ones", ones.shape), ones, 0 * ones[0])])


def _save_encoder(model: Checkpoint, path: Path) -> None:
    """Features of any length in; the states out, then each decoder layer's keys and values for them."""
    graph = Graph()
    hidden = graph.input("features", [1, "mels", "frames"])
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        hidden = graph.node("Conv", hidden, *model.parameters(name), pads=[1, 1], strides=[stride])
        hidden = graph.node("Gelu", hidden)
    places = graph.input("places", ["steps"], TensorProto.INT64)
    positions = graph.node("Gather", model.weight("encoder.embed_positions.weight"), places)
    hidden = graph.node("Add", graph.node("Transpose", hidden, perm=[0, 2, 1]), positions)
    for number in range(model.encoder_layers):
        layer = f"encoder.layers.{number}"
        query, key, value = _ask(graph, model, hidden, f"{layer}.self_attn", "qkv")
        hidden = _attend(graph, model, hidden, f"{layer}.self_attn", query, key, value)
        hidden = _feed_forward(graph, model, hidden, layer)
    norm = model.parameters("encoder.layer_norm")
    results = [graph.node("LayerNormalization", hidden, *norm)]
    for number in range(model.decoder_layers):
        for part in graph.project(
            hidden, norm, model.projections(f"decoder.layers.{number}.encoder_attn", "kv")
        ):
            by_head = graph.node("Reshape", part, np.array([1, -1, model.heads, _HEAD_WIDTH], np.int64))
            results.append(graph.node("Transpose", by_head, perm=[0, 2, 1, 3]))
    graph.save(path, results)


def _save_decoder(model: Checkpoint, path: Path) -> None:
    """A token in, with the audio's and earlier tokens' keys and values; the next one's logits out."""
    graph = Graph()
    token, position = (graph.input(name, [1, 1], TensorProto.INT64) for name in ("token", "position"))
    integers, scales = quantise(model.weight("decoder.embed_tokens.weight"))
    hidden = graph.node("Cast", graph.node("Gather", integers, token), to=TensorProto.FLOAT)
    hidden = graph.node("Mul", hidden, graph.node("Gather", scales[:, None], token))
    positions = model.weight("decoder.embed_positions.weight")
    hidden = graph.node("Add", hidden, graph.node("Gather", positions, position))
    histories = []
    for number in range(model.decoder_layers):
        layer = f"decoder.layers.{number}"
        query, *newest = _ask(graph, model, hidden, f"{layer}.self_attn", "qkv")
        for n, part in enumerate(newest, 2 * number):
            earlier = graph.input(f"text_{n}", [1, "tokens", model.heads * _HEAD_WIDTH])
            histories.append(graph.node("Concat", earlier, part, axis=1))
        hidden = _attend(graph, model, hidden, f"{layer}.self_attn", query, *histories[-2:])
        [query] = _ask(graph, model, hidden, f"{layer}.encoder_attn", "q")
        audio = [
            graph.input(f"audio_{2 * number + n}", [1, model.heads, "steps", _HEAD_WIDTH]) for n in (0, 1)
        ]
        hidden = _attend(graph, model, hidden, f"{layer}.encoder_attn", query, *audio)
        hidden = _feed_forward(graph, model, hidden, layer)
    normal = graph.node("LayerNormalization", hidden, *model.parameters("decoder.layer_norm"))
    logits = graph.linear(normal, model.weight("proj_out.weight"), np.zeros_like(scales))
    graph.save(path, [logits, *histories])


def _ask(graph: Graph, model: Checkpoint, hidden: str, attention: str, parts: str) -> list[str]:
    return graph.project(
        hidden, model.parameters(f"{attention}_layer_norm"), model.projections(attention, parts)
    )


def _attend(graph: Graph, model: Checkpoint, hidden: str, attention: str, *query_key_value: str) -> str:
    query, key, value = query_key_value
    mixed = graph.attention(query, key, value, model.heads)
    return graph.node("Add", hidden, graph.linear(mixed, *model.parameters(f"{attention}.out_proj")))


def _feed_forward(graph: Graph, model: Checkpoint, hidden: str, layer: str) -> str:
    norm = model.parameters(f"{layer}.final_layer_norm")
    [wide] = graph.project(hidden, norm, [model.parameters(f"{layer}.fc1")])
    narrow = graph.linear_after_gelu(graph.node("Gelu", wide), *model.parameters(f"{layer}.fc2"))
    return graph.node("Add", hidden, narrow)
