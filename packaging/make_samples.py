"""Makes the demo's English recording with Piper, and its transcript with the default speech model.

Run from the repository's root, with the test dependencies and the model installed:

    python packaging/make_samples.py
"""

import runpy
from pathlib import Path

import msgspec
import numpy as np
import soundfile

from wardnote.audio import RATE
from wardnote.audio.decode import decode
from wardnote.note.transcript import Utterance
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.recogniser import Recogniser

ROOT = Path(__file__).parent.parent
RECORDING = ROOT / "resources" / "samples" / "recording.en.ogg"
SCRIPT = (
    "The patient slept well and reports no chest pain. "
    "Blood pressure was high, so hydralazine 25 milligrams was given at six. "
    "Ondansetron was given for nausea, and ceftriaxone continues for the wound on the left leg. "
    "Levetiracetam and apixaban were taken with breakfast."
)


def transcribe(path: Path) -> list[Utterance]:
    samples, recogniser = np.concatenate(list(decode(path))), Recogniser(model_folder(DEFAULT_MODEL))
    utterances: list[Utterance] = []
    position = 0
    while position < len(samples):
        hearing = recogniser.hear(samples[position:], "en", start_s=position / RATE)
        utterances += [passage.utterance for passage in hearing.passages]
        position += hearing.consumed
    return utterances


def main() -> None:
    speak = runpy.run_path(str(ROOT / "tests" / "support" / "speech.py"))["speak"]
    soundfile.write(RECORDING, speak(SCRIPT), RATE, subtype="OPUS")
    RECORDING.with_suffix(".json").write_bytes(msgspec.json.encode(transcribe(RECORDING)) + b"\n")


if __name__ == "__main__":
    main()
