"""The building blocks of a transformer as ONNX nodes, with int8 weights."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from wardnote.speech.cpu import Floats

Parameters = tuple[Floats, Floats]
# onnxruntime's own operators, each of which does the work of several standard ones in one pass.
_FUSED = "com.microsoft"


class Graph:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self) -> None:
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, shape: Sequence[int | str], kind: int = onnx.TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def attention(self, query: str, key: str, value: str, heads: int) -> str:
        return self.node("MultiHeadAttention", query, key, value, domain=_FUSED, num_heads=heads)

    def linear(self, source: str, weight: Floats, bias: Floats) -> str:
        integers, scale = quantise(weight)
        # The zero point is spelled out so that onnxruntime can shift the weights on CPUs without VNNI.
        zero = np.zeros((), np.int8)
        return self.node("DynamicQuantizeMatMul", source, integers.T, scale, zero, bias, domain=_FUSED)

    def linear_after_gelu(self, source: str, weight: Floats, bias: Floats) -> str:
        """A few time steps here are 40 times the rest, so each gets a scale of its own."""
        highest = self.node("ReduceMax", source, np.array([-1], np.int64))
        peaks = self.node("Max", highest, np.array(0.17, np.float32))  # GELU never falls below -0.17.
        product = self.linear(self.node("Div", source, peaks), weight, np.zeros_like(bias))
        return self.node("Add", self.node("Mul", product, peaks), bias)

    def project(self, hidden: str, norm: Parameters, projections: Sequence[Parameters]) -> list[str]:
        """Normalise, then apply each projection.

        Loud channels would use up the 8 bits, so the norm shrinks them and the weights make up for it.
        """
        gain, shift = norm
        size = np.hypot(gain, shift)
        spread = np.sqrt(np.maximum(size / np.median(size), 1))
        normal = self.node("LayerNormalization", hidden, gain / spread, shift / spread)
        return [self.linear(normal, weight * spread, bias) for weight, bias in projections]

    def save(self, path: Path, results: Sequence[str]) -> None:
        outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in results]
        model = helper.make_model(
            helper.make_graph(self._nodes, path.stem, self._inputs, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_FUSED, 1)],
            ir_version=9,
        )
        onnx.save(model, path, save_as_external_data=True, location=path.with_suffix(".weights").name)

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant_{len(self._constants)}"))
        return self._constants[-1].name


def quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Integers, and one scale for each row."""
    scale = np.maximum(np.abs(weight).max(axis=1), 1e-8) / 127
    return np.rint(weight / scale[:, None]).astype(np.int8), scale
