"""Changes the rate of a stream of mono samples, and its speed at constant pitch, with FFmpeg's filters."""

from fractions import Fraction

import av
import numpy as np
from av.filter import Graph

from wardnote.audio import Samples


class Converter:
    def __init__(self, rate_in: int, rate_out: int, speed: float = 1) -> None:
        self._rate, self._taken = rate_in, 0
        self._graph = graph = Graph()
        graph.link_nodes(
            graph.add_abuffer(
                sample_rate=rate_in, format="flt", layout="mono", time_base=Fraction(1, rate_in)
            ),
            *([graph.add("atempo", str(speed))] if speed != 1 else []),
            graph.add("aformat", f"sample_fmts=flt:sample_rates={rate_out}"),
            graph.add("abuffersink"),
        ).configure()

    def convert(self, samples: Samples) -> Samples:
        """The filters hold a little back, which `flush` gives at the end."""
        if len(samples):
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "flt", "mono")
            frame.sample_rate, frame.pts = self._rate, self._taken
            self._taken += len(samples)
            self._graph.push(frame)
        return self._ready()

    def flush(self) -> Samples:
        self._graph.push(None)
        return self._ready()

    def _ready(self) -> Samples:
        parts = [np.zeros(0, np.float32)]
        while True:
            try:
                frame = self._graph.pull()
            except (av.BlockingIOError, av.EOFError):
                return np.concatenate(parts)
            parts.append(np.asarray(frame.to_ndarray()[0], np.float32))
