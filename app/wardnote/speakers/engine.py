"""Load and run the pyannote pipeline, with settings for a small CPU. Only the child process imports this."""

from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import Any

import msgspec
import torch

from wardnote.audio import RATE, Samples
from wardnote.speakers.config import Config, inside, read_config
from wardnote.speakers.embeddings import OnePassDiarization
from wardnote.speakers.libraries import SpeakerDiarization

# The share of a window by which the next one is later. pyannote's own is 0.1.
STEP = 0.25
# Where each stage starts and ends on the progress bar.
_STAGES = {"segmentation": (0.02, 0.2), "embeddings": (0.2, 0.98)}


def load_pipeline(folder: Path, *, stock: bool = False) -> SpeakerDiarization:
    """`stock` gives pyannote's own class and the folder's own settings, to compare with."""
    folder = folder.absolute()
    config = read_config(folder)
    step = config.parts.segmentation_step if stock else max(STEP, config.parts.segmentation_step)
    arguments: dict[str, Any] = msgspec.structs.asdict(config.parts) | {"segmentation_step": step}
    for part in ("segmentation", "embedding", "plda"):
        arguments[part] = {"checkpoint": folder / inside(arguments[part])}
    embedding = folder / inside(config.parts.embedding)
    if config.has_onnx_embedding:
        # pyannote picks the back end by words in the path, so it gets only the file's name.
        arguments["embedding"] = embedding.name
    with chdir(embedding.parent):
        pipeline = (SpeakerDiarization if stock else OnePassDiarization)(**arguments)
    pipeline.instantiate(for_fewer_windows(config, step / config.parts.segmentation_step))
    return pipeline


def for_fewer_windows(config: Config, times_fewer: float) -> dict[str, Any]:
    """Clustering counts windows as evidence. Keep the amount of speech that it takes to be a speaker."""
    clustering: dict[str, Any] = dict(config.params.get("clustering", {}))
    if "min_cluster_size" in clustering:
        clustering["min_cluster_size"] = max(1, round(clustering["min_cluster_size"] / times_fewer))
    if "Fb" in clustering:
        # VBx weighs a sum over windows against Fb times the cost of each speaker.
        clustering["Fb"] /= times_fewer
    return config.params | {"clustering": clustering}


def find_turns(
    pipeline: SpeakerDiarization,
    samples: Samples,
    speakers: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> list[tuple[float, float, str]]:
    def hook(stage: str, _: object, *, total: int = 0, completed: int = 0, **__: object) -> None:
        if progress and total and stage in _STAGES:
            start, end = _STAGES[stage]
            progress(float(start + (end - start) * min(1, completed / total)))

    audio = {"waveform": torch.from_numpy(samples)[None], "sample_rate": RATE}
    output: Any = pipeline(audio, num_speakers=speakers, hook=hook)
    # The last window is padded, so a turn can run past the end.
    return [
        (float(turn.start), min(float(turn.end), len(samples) / RATE), str(label))
        for turn, _, label in output.exclusive_speaker_diarization.itertracks(yield_label=True)
    ]
