"""The parts of pyannote that Wardnote uses. Importing this takes seconds and half a gigabyte."""

import importlib
import sys
from types import ModuleType

try:
    importlib.import_module("torchaudio")
except OSError:
    # PyPI's torchaudio links CUDA, so its extension cannot load beside a CPU build of torch. pyannote uses
    # only the pure Python parts, and these values are what torchaudio sets when it has no extension.
    _extension = ModuleType("torchaudio._extension")
    vars(_extension).update(_IS_TORCHAUDIO_EXT_AVAILABLE=False, fail_if_no_align=lambda function: function)
    sys.modules[_extension.__name__] = _extension

from pyannote.audio.models.embedding.wespeaker import BaseWeSpeakerResNet
from pyannote.audio.pipelines.speaker_diarization import SpeakerDiarization
from pyannote.audio.pipelines.speaker_verification import ONNXWeSpeakerPretrainedSpeakerEmbedding

__all__ = ["BaseWeSpeakerResNet", "ONNXWeSpeakerPretrainedSpeakerEmbedding", "SpeakerDiarization"]
