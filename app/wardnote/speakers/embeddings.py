"""pyannote's pipeline with the same voice embeddings, computed once a window instead of once a speaker."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from wardnote.audio import RATE
from wardnote.speakers.libraries import (
    BaseWeSpeakerResNet,
    ONNXWeSpeakerPretrainedSpeakerEmbedding,
    SpeakerDiarization,
)

Array = NDArray[np.float32]


class OnePassDiarization(SpeakerDiarization):
    def get_embeddings(
        self,
        file: Any,
        binary_segmentations: Any,
        exclude_overlap: bool = False,
        hook: Callable[..., None] | None = None,
    ) -> Any:
        """One vector for each window and each of its local speakers."""
        backend: Any = self._embedding
        if isinstance(backend, ONNXWeSpeakerPretrainedSpeakerEmbedding):
            embed = _with_onnx
        elif isinstance(getattr(backend, "model_", None), BaseWeSpeakerResNet):
            embed = _with_resnet
        else:
            return super().get_embeddings(file, binary_segmentations, exclude_overlap, hook)
        windows = binary_segmentations.sliding_window
        length = round(windows.duration * RATE)
        masks = np.nan_to_num(binary_segmentations.data).astype(np.float32)
        if exclude_overlap:
            masks = _without_overlap(masks, math.ceil(masks.shape[1] * backend.min_num_samples / length))

        def of_window(index: int) -> Array:
            start = round(windows[index].start * RATE)
            waveform = file["waveform"][:, start : start + length]
            waveform = functional.pad(waveform, (0, length - waveform.shape[1]))
            with torch.inference_mode():
                return embed(backend, waveform[None], torch.from_numpy(masks[index].T))

        # Clustering ignores a silent window's vectors, whatever they are.
        embeddings = np.ones((len(masks), masks.shape[2], backend.dimension), np.float32)
        spoken = np.flatnonzero(masks.any(axis=(1, 2))).tolist()
        # A window a core: these networks are too small to share out well within one window.
        cores = torch.get_num_threads()
        try:
            with ThreadPoolExecutor(cores, initializer=torch.set_num_threads, initargs=(1,)) as pool:
                for done, vectors in enumerate(pool.map(of_window, spoken)):
                    embeddings[spoken[done]] = vectors
                    if hook:
                        hook("embeddings", None, total=len(spoken), completed=done + 1)
        finally:
            torch.set_num_threads(cores)
        return embeddings


def _without_overlap(masks: Array, fewest_frames: int) -> Array:
    """Keep the frames where a speaker is alone, unless that leaves too few."""
    alone = masks * (masks.sum(axis=2, keepdims=True) < 2)
    return np.where(alone.sum(axis=1, keepdims=True) > fewest_frames, alone, masks)


def _with_resnet(backend: Any, waveform: torch.Tensor, masks: torch.Tensor) -> Array:
    """This network applies masks only when it pools, so all speakers share the layers before that."""
    vectors: Array = backend.model_(waveform, weights=masks[None])[0].numpy()
    return vectors


def _with_onnx(backend: Any, waveform: torch.Tensor, masks: torch.Tensor) -> Array:
    """This graph takes only a speaker's own frames, so all speakers share just the filter bank."""
    features = backend.compute_fbank(waveform)[0]
    vectors = np.full((len(masks), backend.dimension), np.nan, np.float32)
    for speaker, mask in enumerate(functional.interpolate(masks[None], size=len(features))[0] > 0.5):
        if mask.sum() >= backend.min_num_frames:
            vectors[speaker] = backend.session_.run(["embs"], {"feats": features[mask].numpy()[None]})[0][0]
    return vectors
