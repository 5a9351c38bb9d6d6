"""Whisper's encoder as an int8 ONNX graph that takes a window of any length."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Callable[[str], NDArray[np.float32]]
_FUSED = "com.microsoft"
ROWS = os.environ.get("ROWS", "fc2").split(",")
SMOOTH = float(os.environ.get("SMOOTH", "0"))


def save_encoder(weights: Weights, layers: int, heads: int, path: Path) -> None:
    graph = _Graph(weights)
    hidden = graph.embed("features")
    for layer in range(layers):
        hidden = graph.attend(hidden, f"layers.{layer}", heads)
        hidden = graph.feed_forward(hidden, f"layers.{layer}")
    graph.nodes.append(helper.make_node("Identity", [graph.normalise(hidden, "layer_norm")], ["encoded"]))
    model = helper.make_model(
        helper.make_graph(
            graph.nodes,
            "whisper-encoder",
            [helper.make_tensor_value_info("features", TensorProto.FLOAT, [1, "mels", "frames"])],
            [helper.make_tensor_value_info("encoded", TensorProto.FLOAT, [1, "steps", "width"])],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_FUSED, 1)],
        ir_version=9,
    )
    onnx.save(model, path, save_as_external_data=True, location=path.with_suffix(".weights").name)


class _Graph:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def embed(self, features: str) -> str:
        hidden = features
        for name, stride in (("conv1", 1), ("conv2", 2)):
            hidden = self._node("Conv", hidden, *self._parameters(name), pads=[1, 1], strides=[stride])
            hidden = self._node("Gelu", hidden)
        steps = self._node("Shape", hidden, start=2)
        positions = self._node("Slice", self._weights("embed_positions.weight"), np.zeros(1, np.int64), steps)
        return self._node("Add", self._node("Transpose", hidden, perm=[0, 2, 1]), positions)

    def attend(self, hidden: str, layer: str, heads: int) -> str:
        normal = self.normalise(hidden, f"{layer}.self_attn_layer_norm")
        query, value = (
            self._linear(normal, *self._parameters(f"{layer}.self_attn.{p}_proj"), "qkv" in ROWS)
            for p in "qv"
        )
        weight = self._weights(f"{layer}.self_attn.k_proj.weight")
        key = self._linear(normal, weight, np.zeros(len(weight), np.float32), "qkv" in ROWS)
        mixed = self._node("MultiHeadAttention", query, key, value, domain=_FUSED, num_heads=heads)
        return self._node(
            "Add",
            hidden,
            self._linear(mixed, *self._parameters(f"{layer}.self_attn.out_proj"), "out" in ROWS),
        )

    def feed_forward(self, hidden: str, layer: str) -> str:
        normal = self.normalise(hidden, f"{layer}.final_layer_norm")
        wide = self._node("Gelu", self._linear(normal, *self._parameters(f"{layer}.fc1"), "fc1" in ROWS))
        return self._node("Add", hidden, self._linear(wide, *self._parameters(f"{layer}.fc2"), "fc2" in ROWS))

    def normalise(self, hidden: str, name: str) -> str:
        return self._node("LayerNormalization", hidden, *self._parameters(name))

    def _linear(self, source: str, weight: NDArray[np.float32], bias: NDArray[np.float32], rows: bool) -> str:
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-8) / 127
        integers = np.rint(weight.T / scale).astype(np.int8)
        if not rows:
            return self._node("DynamicQuantizeMatMul", source, integers, scale, "", bias, domain=_FUSED)
        peak = self._node("ReduceMax", self._node("Abs", source), np.array([-1]))
        product = self._node(
            "DynamicQuantizeMatMul", self._node("Div", source, peak), integers, scale, domain=_FUSED
        )
        return self._node("Add", self._node("Mul", product, peak), bias)

    def _parameters(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._weights(f"{name}.weight"), self._weights(f"{name}.bias")

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"constant_{len(self.constants)}"))
        return self.constants[-1].name
