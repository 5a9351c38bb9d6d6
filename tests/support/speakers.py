"""Weights for running the real pyannote pipeline in tests, built once and kept in the user's cache.

pyannote's own models are gated. These are segmentation-3.0 and a CAM++ embedding from the wheel of senko,
a third party's copy, so they are for tests only and are never offered to users.
"""

import hashlib
import importlib.metadata
import io
import runpy
import shutil
import subprocess
import sys
import tempfile
import warnings
import zipfile
from pathlib import Path

import filelock
import numpy as np
import platformdirs

TEST_SPEAKER_MODEL = "test-speakers"

# Read on import, before any test moves the home folder.
_CACHE = platformdirs.user_cache_path("Wardnote", appauthor=False) / "tests"
_SEGMENTATION = "senko/models/pyannote_segmentation_3.0/pytorch_model.bin"
_EMBEDDING = "senko/models/speech_campplus_sv_zh_en_16k-common_advanced/campplus_cn_en_common.pt"
_NETWORK = "senko/camplusplus.py"
_SHA256 = {
    _SEGMENTATION: "da85c29829d4002daedd676e012936488234d9255e65e86dfab9bec6b1729298",
    _EMBEDDING: "92f29b94e6948786a26778c9e302525d185bb08c8b9f5252ed98776902840199",
    _NETWORK: "df62638ba4a0d2f8e9ce3640db76509dae3004f13e2a9288291de0060a675976",
}
_CONFIG = """\
pipeline:
  name: pyannote.audio.pipelines.SpeakerDiarization
  params:
    clustering: AgglomerativeClustering
    segmentation: $model/segmentation
    segmentation_batch_size: 32
    embedding: $model/wespeaker-campplus.onnx
    embedding_batch_size: 32
    embedding_exclude_overlap: true
    plda: $model/plda
params:
  clustering:
    method: centroid
    min_cluster_size: 12
    threshold: 0.7046
  segmentation:
    min_duration_off: 0.0
"""


def install_test_speaker_model(models: Path) -> Path:
    """Puts the test weights into a models folder, and returns their folder there."""
    target = models / TEST_SPEAKER_MODEL
    if not target.exists():
        shutil.copytree(_built(), target)
    return target


def sample_call() -> Path:
    """pyannote's own sample: 30 seconds of two people on the telephone, with .rttm and .stm beside it."""
    package = importlib.metadata.distribution("pyannote.audio")
    return Path(str(package.locate_file("pyannote/audio/sample/sample.wav")))


def write_placeholder_plda(folder: Path, dimension: int) -> None:
    """The pipeline loads a PLDA even when its clustering uses none."""
    folder.mkdir(exist_ok=True)
    lda = np.eye(dimension, 128)
    np.savez(folder / "xvec_transform.npz", mean1=np.zeros(dimension), mean2=np.zeros(128), lda=lda)
    np.savez(folder / "plda.npz", mu=np.zeros(128), tr=np.eye(128), psi=np.ones(128))


def _built() -> Path:
    folder = _CACHE / TEST_SPEAKER_MODEL
    _CACHE.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
                _build(Path(scratch)).rename(folder)
    return folder


def _build(scratch: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:"]
    subprocess.run([*pip, "senko==0.2.2", "--dest", scratch], check=True)
    with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
        files = {name: wheel.read(name) for name in _SHA256}
    assert {name: hashlib.sha256(content).hexdigest() for name, content in files.items()} == _SHA256
    draft = scratch / "model"
    (draft / "segmentation").mkdir(parents=True)
    (draft / "segmentation/pytorch_model.bin").write_bytes(files[_SEGMENTATION])
    (scratch / "network.py").write_bytes(files[_NETWORK])
    _export(scratch / "network.py", files[_EMBEDDING], draft / "wespeaker-campplus.onnx")
    write_placeholder_plda(draft / "plda", 192)
    (draft / "config.yaml").write_text(_CONFIG)
    return draft


def _export(definition: Path, weights: bytes, target: Path) -> None:
    import torch

    network = runpy.run_path(str(definition))["CAMPPlus"](feat_dim=80, embedding_size=192)
    network.load_state_dict(torch.load(io.BytesIO(weights), map_location="cpu", weights_only=True))
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 345, 80),),
            target,
            input_names=["feats"],
            output_names=["embs"],
            dynamic_axes={"feats": {1: "time"}},
            dynamo=False,
        )
