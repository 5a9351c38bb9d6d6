"""The faster pipeline against pyannote's own, on the test weights and on community-1's architecture."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from support.speakers import install_test_speaker_model, sample_call, write_placeholder_plda
from wardnote.audio import RATE
from wardnote.audio.decode import decode
from wardnote.speakers.config import read_config

pytestmark = pytest.mark.filterwarnings("ignore")

COMMUNITY_CONFIG = """\
dependencies:
  pyannote.audio: 4.0.0
pipeline:
  name: pyannote.audio.pipelines.SpeakerDiarization
  params:
    clustering: VBxClustering
    segmentation: $model/segmentation
    segmentation_batch_size: 32
    embedding: $model/embedding
    embedding_batch_size: 32
    embedding_exclude_overlap: true
    plda: $model/plda
params:
  clustering: {threshold: 0.6, Fa: 0.07, Fb: 0.8}
  segmentation: {min_duration_off: 0.0}
"""


@pytest.fixture(scope="module")
def engine():
    from wardnote.speakers import engine

    return engine


@pytest.fixture(scope="module")
def samples():
    return np.concatenate(list(decode(sample_call())))


@pytest.fixture(scope="module")
def weights(tmp_path_factory) -> Path:
    return install_test_speaker_model(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="module")
def pipeline(engine, weights):
    return engine.load_pipeline(weights)


@pytest.fixture(scope="module")
def like_community(engine, weights, tmp_path_factory) -> Path:
    """community-1's layout, clustering and embedding network, the last with random weights."""
    import lightning
    import torch
    from pyannote.audio.core.task import Problem, Resolution, Specifications
    from pyannote.audio.models.embedding import WeSpeakerResNet34

    folder = tmp_path_factory.mktemp("community")
    shutil.copytree(weights / "segmentation", folder / "segmentation")
    write_placeholder_plda(folder / "plda", 256)
    (folder / "config.yaml").write_text(COMMUNITY_CONFIG)
    torch.manual_seed(0)
    network = WeSpeakerResNet34()
    network.specifications = Specifications(Problem.REPRESENTATION, Resolution.CHUNK, duration=5.0)
    checkpoint = {"state_dict": network.state_dict(), "pytorch-lightning_version": lightning.__version__}
    network.on_save_checkpoint(checkpoint)
    (folder / "embedding").mkdir()
    torch.save(checkpoint, folder / "embedding/pytorch_model.bin")
    return folder


def assert_same_embeddings_as_stock(engine, pipeline, samples) -> None:
    import torch

    audio = {"waveform": torch.from_numpy(samples)[None], "sample_rate": RATE}
    windows = pipeline.get_segmentations(audio)
    stock = engine.SpeakerDiarization.get_embeddings(pipeline, audio, windows, exclude_overlap=True)
    ours = pipeline.get_embeddings(audio, windows, exclude_overlap=True)
    np.testing.assert_allclose(ours, stock, atol=1e-3 * np.nanmax(np.abs(stock)))


def test_one_pass_gives_the_same_embeddings_with_an_onnx_network(engine, pipeline, samples):
    assert_same_embeddings_as_stock(engine, pipeline, samples[8 * RATE : 19 * RATE])


def test_one_pass_gives_the_same_embeddings_with_community_1s_network(engine, like_community, samples):
    pipeline = engine.load_pipeline(like_community)
    assert_same_embeddings_as_stock(engine, pipeline, samples[8 * RATE : 18 * RATE])
    turns = engine.find_turns(pipeline, samples[8 * RATE : 19 * RATE], speakers=2)
    assert len({speaker for *_, speaker in turns}) == 2


def test_vbx_finds_the_same_speakers_in_fewer_windows(engine, like_community):
    from pyannote.audio.utils.vbx import cluster_vbx

    random = np.random.default_rng(0)
    truth = np.repeat([0, 1, 2], [20, 12, 2])
    few = random.normal(size=(3, 128))[truth] * 0.8 + random.normal(size=(len(truth), 128))
    tuned = engine.for_fewer_windows(read_config(like_community), 3)["clustering"]

    def shares(times: int, fb: float):
        labels, vectors = np.repeat(truth, times), np.repeat(few, times, axis=0)
        return cluster_vbx(labels, vectors, np.ones(128), Fa=0.07, Fb=fb, maxIters=20)[1]

    np.testing.assert_allclose(shares(1, tuned["Fb"]), shares(3, 0.8), atol=0.005)
    assert not np.allclose(shares(1, 0.8), shares(3, 0.8), atol=0.005)


def test_a_given_number_of_speakers_is_kept(engine, pipeline, samples):
    turns = engine.find_turns(pipeline, samples[8 * RATE : 22 * RATE], speakers=1)
    assert len({speaker for *_, speaker in turns}) == 1


@pytest.mark.parametrize("seconds", [0.001, 1.0])
def test_a_very_short_recording_is_no_fault(engine, pipeline, samples, seconds):
    turns = engine.find_turns(pipeline, samples[12 * RATE :][: round(seconds * RATE)], speakers=2)
    assert all(end_s <= seconds for _, end_s, _ in turns)
