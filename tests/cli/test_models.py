import shutil
from pathlib import Path

import huggingface_hub
import pytest
from click.testing import CliRunner
from faster_whisper import WhisperModel

from support.speech import checkpoint_for_tests, models_for_tests, speak
from wardnote.cli.models import models
from wardnote.errors import WardnoteError
from wardnote.speech.folders import DEFAULT_MODEL, installed_models, model_folder, model_for
from wardnote.speech.recogniser import Recogniser

SENTENCE = "The patient slept well and has no pain this morning."


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setenv("WARDNOTE_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def run(*arguments: str | Path) -> str:
    result = CliRunner().invoke(models, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def serve(monkeypatch: pytest.MonkeyPatch, source: Path) -> None:
    def download(repository: str, name: str, *, local_dir: Path, **_: object) -> None:
        local_dir.mkdir(exist_ok=True)
        shutil.copy(source / name, local_dir)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)


def leftovers(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*") if path.name != ".lock"]


def test_get_states_the_size_and_leaves_only_a_model_that_stock_can_load(
    folder: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    speech = speak(SENTENCE)  # Before the hub is replaced, since the voice may have to be fetched.
    serve(monkeypatch, checkpoint_for_tests())
    (folder / ".unfinished/left-by-a-killed-process").mkdir(parents=True)
    assert "154 MB" in run("get", "tiny")
    assert leftovers(folder) == ["tiny"]
    segments, _ = WhisperModel(run("path", "tiny").strip(), device="cpu").transcribe(speech, "en")
    assert "no pain" in next(iter(segments)).text


def test_a_download_with_the_wrong_checksum_is_thrown_away(
    folder: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    serve(monkeypatch, checkpoint_for_tests())
    with pytest.raises(WardnoteError, match="checksum"):
        run("get", "base")
    assert not leftovers(folder)


def test_a_failed_download_says_what_else_to_do(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    serve(monkeypatch, folder / "nowhere")
    with pytest.raises(WardnoteError, match=r"could not be downloaded.*models add"):
        run("get", "tiny")
    assert not leftovers(folder)


def test_an_interrupted_conversion_leaves_nothing(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    source = models_for_tests() / "base"
    monkeypatch.setattr("wardnote.speech.whisper.Whisper.rehearse", interrupt)
    assert CliRunner().invoke(models, ["add", str(source)]).exit_code
    assert not leftovers(folder)


def test_a_checkpoint_in_the_older_layout_can_be_added(tmp_path: Path) -> None:
    import torch
    from safetensors.torch import load_file

    source = shutil.copytree(checkpoint_for_tests(), tmp_path / "ward-7")
    torch.save(load_file(source / "model.safetensors"), source / "pytorch_model.bin")
    for name in ("model.safetensors", "generation_config.json"):
        (source / name).unlink()
    run("add", source)
    [passage] = Recogniser(model_folder("ward-7")).hear(speak(SENTENCE), "en").passages
    assert "no pain" in passage.utterance.text


def test_each_language_can_have_its_own_model(folder: Path) -> None:
    assert model_for("vi") == DEFAULT_MODEL
    for name in ("general", "pho"):
        run("add", models_for_tests() / "base", "--name", name)
    run("use", "general")
    run("use", "pho", "--language", "vi")
    assert (model_for("vi"), model_for("ko")) == ("pho", "general")
    assert installed_models() == ["general", "pho"]
    assert ["pho", "installed", "vi"] in [line.split()[:3] for line in run("list").splitlines()]
    assert run("get") == ""
    assert run("path") == f"{folder}\n"
    with pytest.raises(WardnoteError, match="already a model"):
        run("add", models_for_tests() / "base", "--name", "pho")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("path tiny", "wardnote models get tiny"),
        ("use mine", "wardnote models add FOLDER --name mine"),
        ("get huge", "not in the catalogue"),
        ("add . --name ../outside", "cannot name a model"),
    ],
)
def test_a_mistake_is_answered_with_what_to_do(arguments: str, message: str) -> None:
    with pytest.raises(WardnoteError, match=message):
        run(*arguments.split())


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([], "no config.json"),
        (["config.json"], "not a Whisper model"),
        (["config.json", "model.bin"], "no tokenizer.json"),
        (["config.json", "model.bin", "tokenizer.json"], "could not be installed"),
    ],
)
def test_a_folder_that_is_no_model_is_refused(
    tmp_path: Path, folder: Path, files: list[str], message: str
) -> None:
    (source := tmp_path / "source").mkdir()
    for name in files:
        (source / name).write_text("{}")
    with pytest.raises(WardnoteError, match=message):
        run("add", source)
    assert not leftovers(folder)
