"""Read a pyannote pipeline folder's config.yaml, accepting only the stock pipeline on the folder's own files.

pyannote imports whatever classes a config names, a cloud client among them, and fetches any part that is
not a local path. So it never reads the config itself: it gets only the values checked here.
"""

import re
from pathlib import Path
from typing import Literal

import msgspec

from wardnote.errors import WardnoteError

CONFIG = "config.yaml"
STOCK_PIPELINE = "pyannote.audio.pipelines.SpeakerDiarization"

_STOCK_NAMES = (STOCK_PIPELINE, "pyannote.audio.pipelines.speaker_diarization.SpeakerDiarization")
_INSIDE = re.compile(r"\$model(/\w[\w.-]*)+")
# pyannote picks a back end by words in the path, and other words would pick one that goes to a hub.
_ONNX = re.compile(r"wespeaker(?!.*(pyannote|speechbrain|nvidia)).*\.onnx")


class Parts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The pipeline's arguments. pyannote would download any of the first three if it were left out."""

    segmentation: str
    embedding: str
    plda: str
    clustering: Literal["VBxClustering", "AgglomerativeClustering"] = "VBxClustering"
    embedding_exclude_overlap: bool = False
    segmentation_step: float = 0.1
    segmentation_batch_size: int = 1
    embedding_batch_size: int = 1


class _Pipeline(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    params: Parts


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pipeline: _Pipeline
    params: dict[str, dict[str, int | float | str]]
    dependencies: dict[str, str] = {}
    version: str = ""

    @property
    def parts(self) -> Parts:
        return self.pipeline.params

    @property
    def has_onnx_embedding(self) -> bool:
        return bool(_ONNX.fullmatch(inside(self.parts.embedding).name))

    @property
    def files(self) -> list[Path]:
        """Everything that the pipeline loads, relative to its folder."""
        embedding, plda = inside(self.parts.embedding), inside(self.parts.plda)
        return [
            Path(CONFIG),
            inside(self.parts.segmentation) / "pytorch_model.bin",
            embedding if self.has_onnx_embedding else embedding / "pytorch_model.bin",
            plda / "xvec_transform.npz",
            plda / "plda.npz",
        ]


def inside(reference: str) -> Path:
    return Path(reference.removeprefix("$model/"))


def read_config(folder: Path) -> Config:
    try:
        return _checked(folder)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        cause = " ".join(str(error).split())
        raise WardnoteError(f"{folder} cannot be used as a speaker model: {cause}.") from error


def _checked(folder: Path) -> Config:
    content = msgspec.yaml.decode((folder / CONFIG).read_bytes())
    match content:
        case {"pipeline": {"name": name}} if name not in _STOCK_NAMES:
            raise ValueError(f"its {CONFIG} names {name!r}, and only {STOCK_PIPELINE} is allowed")
    config = msgspec.convert(content, Config)
    for reference in (config.parts.segmentation, config.parts.embedding, config.parts.plda):
        if not _INSIDE.fullmatch(reference):
            raise ValueError(f"{reference!r} is not inside the folder. Each part must be $model/NAME")
    for file in config.files:
        if not (folder / file).is_file():
            raise ValueError(f"it has no {file}")
        if not (folder / file).resolve().is_relative_to(folder.resolve()):
            raise ValueError(f"{file} is a link that leads outside the folder. Put the file itself there")
    return config
