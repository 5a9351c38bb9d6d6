"""`wardnote models` with speaker models. No test reaches a hub."""

import shutil
from pathlib import Path

import httpx2
import huggingface_hub
import pytest
from click.testing import CliRunner
from huggingface_hub.errors import GatedRepoError

from support.speakers import install_test_speaker_model
from wardnote.cli.models import models
from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.speakers.folders import installed_speaker_models, speaker_model
from wardnote.speech.folders import installed_models


@pytest.fixture
def source(tmp_path) -> Path:
    return install_test_speaker_model(tmp_path)


def run(*arguments: object) -> str:
    result = CliRunner().invoke(models, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_an_added_pipeline_is_listed_and_used_for_speakers_only(source):
    assert speaker_model() is None
    (source / "extra.py").touch()
    run("add", source, "--name", "mine")
    assert speaker_model() == models_folder() / "mine" == Path(run("path", "mine").strip())
    assert ["mine", "installed", "speakers"] in [line.split()[:3] for line in run("list").splitlines()]
    assert not (speaker_model() / "extra.py").exists()
    assert installed_models() == []


def test_community_1_is_used_unless_another_is_chosen(source):
    for name in ("another", "community-1"):
        shutil.copytree(source, models_folder() / name)
    assert speaker_model().name == "community-1"
    assert run("get", "community-1") == ""
    run("use", "another")
    assert speaker_model().name == "another"
    shutil.rmtree(speaker_model())
    assert speaker_model().name == "community-1"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("pipelines.SpeakerDiarization", "pipelines.pyannoteai.sdk.SDK", "only pyannote.audio"),
        ("$model/segmentation", "pyannote/segmentation-3.0", "not inside the folder"),
        ("$model/segmentation", "$model/../segmentation", "not inside the folder"),
        ("$model/segmentation", "$model/segmentation@main", "not inside the folder"),
        ("$model/segmentation", "/segmentation", "not inside the folder"),
        ("$model/segmentation", "{checkpoint: pyannote/segmentation-3.0}", "Expected `str`"),
        ("$model/segmentation", "$model/absent", "it has no absent"),
        ("    plda: $model/plda\n", "", "missing required field `plda`"),
        ("\nparams:", "\npreprocessors: {audio: {name: mine.Class}}\nparams:", "unknown field"),
        ("pipeline:", "[", "cannot be used"),
    ],
)
def test_a_config_that_reaches_beyond_its_folder_is_refused(source, old, new, message):
    config = source / "config.yaml"
    config.write_text(config.read_text().replace(old, new))
    with pytest.raises(WardnoteError, match=message):
        run("add", source)
    assert installed_speaker_models() == []


def test_a_link_out_of_the_folder_is_refused(source, tmp_path):
    (source / "plda").symlink_to((source / "plda").rename(tmp_path / "elsewhere"))
    with pytest.raises(WardnoteError, match="leads outside"):
        run("add", source)


def test_damaged_weights_are_not_installed(source):
    (source / "segmentation/pytorch_model.bin").write_bytes(b"")
    with pytest.raises(WardnoteError, match=f"{source.name} failed"):
        run("add", source)
    assert installed_speaker_models() == []


@pytest.mark.parametrize(("token", "cause"), [(None, "No Hugging Face token"), ("mine", "refused the token")])
def test_get_explains_the_access_terms(monkeypatch, token, cause):
    def refuse(*_: object, **options: object) -> None:
        assert options["token"] == "mine"
        raise GatedRepoError("403", response=httpx2.Response(403, request=httpx2.Request("GET", "/")))

    monkeypatch.setattr(huggingface_hub, "get_token", lambda: token)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(WardnoteError, match=f"{cause}.*Accept their terms.*HF_TOKEN"):
        run("get", "community-1")
    assert speaker_model() is None
