"""Real speech and a real recogniser for tests, fetched once and kept in the user's cache."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import platformdirs
import soundfile

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.speech.catalogue import listing_for
from wardnote.speech.download import download, online
from wardnote.speech.folders import choose_model
from wardnote.speech.install import get_model

WOMAN = "en_US-ljspeech-medium"
MAN = "en_US-john-medium"
# Read on import, before any test moves the home folder.
_CACHE = platformdirs.user_cache_path("Wardnote", appauthor=False) / "tests"


def speak(text: str, voice: str = WOMAN) -> Samples:
    """The same samples every time: Piper's random variation is turned off."""
    path = _CACHE / "speech" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.wav"
    if not path.exists():
        from piper import SynthesisConfig

        chunks = list(_voice(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
        rate = chunks[0].sample_rate
        sentences = [np.pad(0.7 * chunk.audio_float_array, rate // 8) for chunk in chunks]
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.wav")
        soundfile.write(draft, np.concatenate(sentences), rate)
        draft.replace(path)
    return np.concatenate(list(decode(path)))


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def write_wav(path: Path, samples: Samples) -> Path:
    soundfile.write(path, samples, RATE, subtype="PCM_16")
    return path


@cache
def models_for_tests() -> Path:
    """A folder for WARDNOTE_MODELS, with `base` installed and chosen as the default."""
    folder = _CACHE / "models"
    with mock.patch.dict(os.environ, WARDNOTE_MODELS=str(folder)):
        get_model("base")
        choose_model("base")
    return folder


@cache
def checkpoint_for_tests() -> Path:
    """whisper-tiny as its makers publish it, before conversion."""
    folder, listing = _CACHE / "whisper-tiny", listing_for("tiny")
    if not all((folder / name).exists() for name in listing.sha256):
        download(listing, folder)
    return folder


@cache
def _voice(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    model = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    for file in (model, f"{model}.json"):
        if not (_CACHE / "voices" / file).exists():
            with online():
                hf_hub_download("rhasspy/piper-voices", file, local_dir=_CACHE / "voices")
    return PiperVoice.load(_CACHE / "voices" / model)
