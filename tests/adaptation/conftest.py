import json
import shutil

import pytest

from support.speech import MAN, WOMAN, checkpoint_for_tests, speak, write_wav
from wardnote.speech.install import add_model

ROWS = [
    ("train", WOMAN, "We started apixaban today."),
    ("train", MAN, "She refused her apixaban."),
    ("train", WOMAN, "Hold the apixaban tonight."),
    ("dev", MAN, "He takes apixaban at home."),
    ("test", WOMAN, "Give apixaban with food."),
    ("hard", MAN, "Give ticagrelor with food."),
]


@pytest.fixture(scope="package")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARDNOTE_MODELS", str(folder))
        add_model(checkpoint_for_tests(), "tiny")
    return folder / "tiny"


@pytest.fixture
def manifest(tiny, home, tmp_path):
    shutil.copytree(tiny, home / "models" / "tiny")
    lines = []
    for number, (split, voice, text) in enumerate(ROWS):
        audio = write_wav(tmp_path / f"{number}.wav", speak(text, voice))
        term = "ticagrelor" if split == "hard" else "apixaban"
        lines.append(json.dumps({"audio": audio.name, "reference": text, "terms": [term], "split": split}))
    (tmp_path / "manifest.jsonl").write_text("\n".join(lines))
    return tmp_path / "manifest.jsonl"
