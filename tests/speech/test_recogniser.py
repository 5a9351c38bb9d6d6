import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import ctranslate2
import numpy as np
import pytest

from support.speech import MAN, models_for_tests, silence, speak
from wardnote.audio import RATE, Samples
from wardnote.audio.decode import EndsEarly
from wardnote.errors import WardnoteError
from wardnote.note.transcript import Passage
from wardnote.speech.recogniser import Recogniser, hear_all

SENTENCES = [
    "The patient slept well and has no pain this morning.",
    "She walked to the window with help from her daughter.",
    "The wound is clean and dry, and the dressing was changed.",
    "We will check her blood pressure again after lunch.",
    "Her family asked to speak with the doctor tomorrow.",
    "She drank two glasses of water and ate all of her breakfast.",
    "The nurse explained how to use the new machine at home.",
    "There is no sign of fever, and her breathing is normal.",
]


@pytest.fixture(scope="module")
def recogniser() -> Recogniser:
    return Recogniser(models_for_tests() / "base")


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def words_of(passages: list[Passage]) -> list[str]:
    return words(" ".join(passage.utterance.text for passage in passages))


def heard(recogniser: Recogniser, samples: Samples, language: str = "en") -> list[Passage]:
    blocks = np.array_split(samples, 9)
    return [passage for hearing in hear_all(recogniser, blocks, language) for passage in hearing.passages]


def report(pause_s: float) -> Samples:
    return np.concatenate([part for sentence in SENTENCES for part in (speak(sentence), silence(pause_s))])


def test_words_have_offsets_and_times_in_the_recording(recogniser: Recogniser) -> None:
    first, second = speak(SENTENCES[0]), speak(SENTENCES[3], MAN)
    samples = np.concatenate([silence(5), first, silence(20), second])
    hearing = recogniser.hear(samples, "en", start_s=100)
    assert hearing.consumed == len(samples)
    assert [passage.utterance.text for passage in hearing.passages] == [SENTENCES[0], SENTENCES[3]]
    for passage, start_s, clip in zip(
        hearing.passages, (105, 125 + len(first) / RATE), (first, second), strict=True
    ):
        utterance = passage.utterance
        assert not passage.marks
        assert [utterance.text[word.start : word.end] for word in utterance.words] == utterance.text.split()
        assert utterance.start_s == pytest.approx(start_s, abs=0.4)
        assert utterance.end_s == pytest.approx(start_s + len(clip) / RATE, abs=0.6)
        times = [time for word in utterance.words for time in (word.start_s, word.end_s)]
        assert times == sorted(times)


def test_a_recording_longer_than_a_window_loses_no_word(recogniser: Recogniser) -> None:
    assert words_of(heard(recogniser, report(pause_s=0))) == words(" ".join(SENTENCES))


def test_dictation_appears_before_the_speaker_stops(recogniser: Recogniser) -> None:
    samples, position, passages = report(pause_s=0.7), 0, []
    for arrived in range(0, len(samples), RATE * 3 // 10):
        hearing = recogniser.hear(samples[position:arrived], "en", more=True, live=True)
        position += hearing.consumed
        passages += hearing.passages
    assert len(samples) - position < 8 * RATE
    passages += recogniser.hear(samples[position:], "en", live=True).passages
    assert words_of(passages) == words(" ".join(SENTENCES))


@pytest.mark.parametrize("text", ["Yes.", "No, no, no.", "It hurts, it hurts, it hurts."])
def test_single_words_and_real_repetitions_survive(recogniser: Recogniser, text: str) -> None:
    assert words_of(heard(recogniser, speak(text))) == words(text)


def test_a_faint_voice_after_a_loud_one_is_heard(recogniser: Recogniser) -> None:
    samples = np.concatenate([speak(SENTENCES[0]), silence(0.5), speak(SENTENCES[3], MAN) / 30])
    assert words_of(heard(recogniser, samples)) == words(f"{SENTENCES[0]} {SENTENCES[3]}")


@pytest.mark.parametrize(
    "sound", ["nothing", "a click", "silence", "hiss", "faint hiss", "hum", "alarm", "chime"]
)
def test_no_speech_gives_no_text(recogniser: Recogniser, sound: str) -> None:
    time_s = np.arange(12 * RATE) / RATE
    noise = np.random.default_rng(0).normal(0, 1, len(time_s))
    samples = {
        "nothing": time_s[:0],
        "a click": noise[:3],
        "silence": 0 * time_s,
        "hiss": 0.03 * noise,
        "faint hiss": 0.0005 * noise,
        "hum": 0.1 * np.sin(2 * np.pi * 50 * time_s),
        "alarm": 0.3 * np.sin(2 * np.pi * 960 * time_s) * (time_s % 1 < 0.3),
        "chime": np.exp(-4 * (time_s % 1.5))
        * sum(0.2 / n * np.sin(2 * np.pi * 220 * n * time_s) for n in range(1, 5)),
    }[sound].astype(np.float32)
    hearing = recogniser.hear(samples, "ko")
    assert (hearing.passages, hearing.consumed) == ([], len(samples))


def test_another_language_is_marked(recogniser: Recogniser) -> None:
    marks = [mark for passage in heard(recogniser, speak(SENTENCES[0]), "fr") for mark in passage.marks]
    assert "other-language" in [mark.kind for mark in marks]


def test_an_unknown_language_is_refused(recogniser: Recogniser) -> None:
    with pytest.raises(WardnoteError, match="does not know the language"):
        recogniser.hear(speak("Yes."), "xx")


def test_the_audio_chooses_between_names_even_after_later_windows(recogniser: Recogniser) -> None:
    texts = [f"We started {drug} today." for drug in ("metformin", "metronidazole", "morphine")]
    hearings = [recogniser.hear(np.concatenate([speak(SENTENCES[0]), speak(text)]), "en") for text in texts]
    assert [np.argmax(hearing.score(1, texts)) for hearing in hearings] == [0, 1, 2]


def test_what_was_read_is_heard_before_the_damage_is_raised(recogniser: Recogniser) -> None:
    def blocks() -> Iterator[Samples]:
        yield speak(SENTENCES[0])
        raise EndsEarly("a.wav ends early.")

    hearings = hear_all(recogniser, blocks(), "en")
    assert words_of(next(hearings).passages) == words(SENTENCES[0])
    with pytest.raises(EndsEarly):
        next(hearings)


def test_a_driver_without_its_libraries_falls_back_to_the_cpu(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    recogniser = Recogniser(models_for_tests() / "base")
    assert words_of(heard(recogniser, speak(SENTENCES[0]))) == words(SENTENCES[0])


def test_a_plain_ctranslate2_folder_is_enough(tmp_path: Path) -> None:
    folder = shutil.copytree(
        models_for_tests() / "base", tmp_path / "m", ignore=shutil.ignore_patterns("cpu")
    )
    assert words_of(heard(Recogniser(folder), speak(SENTENCES[0]))) == words(SENTENCES[0])


def test_a_damaged_model_is_reported_in_one_line(tmp_path: Path) -> None:
    with pytest.raises(WardnoteError, match="cannot be loaded"):
        Recogniser(tmp_path)


def test_recognition_imports_neither_torch_nor_transformers() -> None:
    program = (
        "import sys, pathlib; from wardnote.speech.recogniser import Recogniser;"
        "Recogniser(pathlib.Path(sys.argv[1])); assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, models_for_tests() / "base"], check=True)
