"""Makes the demo's English recordings with Piper, and their transcripts with the default speech model.

The scripts are model-written, and are about nobody.

Run from the repository's root, with the test dependencies and the model installed:

    python packaging/make_samples.py
"""

import runpy
from itertools import cycle
from pathlib import Path

import msgspec
import numpy as np
import soundfile
from msgspec.structs import replace

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.note.transcript import Utterance
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.recogniser import Recogniser

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "resources" / "samples"
SCRIPT = (
    "The patient slept well and reports no chest pain. "
    "Blood pressure was high, so hydralazine 25 milligrams was given at six. "
    "Ondansetron was given for nausea, and ceftriaxone continues for the wound on the left leg. "
    "Levetiracetam and apixaban were taken with breakfast."
)
# A clinician and a patient, by turns.
CONVERSATION = (
    "Good morning. What brings you in today?",
    "I have been short of breath for a week, and my ankles are swollen.",
    "Do you have any chest pain? Are you still taking metoprolol?",
    "I have no chest pain. I take it every morning.",
    "I will prescribe furosemide 20 milligrams, and we will order an echocardiogram.",
    "Thank you, doctor.",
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


def write_sample(name: str, turns: list[Samples]) -> None:
    """Speakers A and B take turns."""
    path = SAMPLES / f"{name}.ogg"
    soundfile.write(path, np.concatenate(turns), RATE, subtype="OPUS")
    ends_s = np.cumsum([len(turn) / RATE for turn in turns])[:-1]
    heard = [
        replace(each, speaker="AB"[np.searchsorted(ends_s, each.words[len(each.words) // 2].end_s) % 2])
        for each in transcribe(path)
    ]
    path.with_suffix(".json").write_bytes(msgspec.json.encode(heard) + b"\n")


def main() -> None:
    speech = runpy.run_path(str(ROOT / "tests" / "support" / "speech.py"))
    speak, voices = speech["speak"], cycle((speech["WOMAN"], speech["MAN"]))
    write_sample("recording.en", [speak(SCRIPT)])
    write_sample("conversation.en", [np.pad(speak(turn, next(voices)), RATE // 4) for turn in CONVERSATION])


if __name__ == "__main__":
    main()
