import json

import pysubs2

from support.commands import wardnote
from support.speech import speak, write_wav


def test_one_bad_file_does_not_stop_a_batch(speech_model, tmp_path):
    good = write_wav(tmp_path / "good.wav", speak("The patient slept well."))
    (tmp_path / "bad.wav").touch()
    done = wardnote("transcribe", tmp_path / "bad.wav", good, "--language", "en", "--format", "jsonl")
    [result] = map(json.loads, done.stdout.splitlines())
    assert result["id"] == "good" and "slept well" in result["raw"] and not result["reviewed"]
    assert (done.stderr, done.returncode) == ("wardnote: bad.wav is empty.\n", 1)


def test_a_missing_model_names_the_command_that_gets_it():
    done = wardnote("transcribe", "any.wav", "--language", "en")
    assert done.returncode == 1 and "wardnote models get large-v3-turbo" in done.stderr


def test_subtitles_are_timed_and_marked_as_a_draft(speech_model, tmp_path):
    audio = write_wav(tmp_path / "note.wav", speak("The patient slept well."))
    done = wardnote("transcribe", audio, "--language", "en", "--format", "vtt")
    [cue] = pysubs2.SSAFile.from_string(done.stdout, "vtt")
    assert cue.text.startswith("[DRAFT") and "slept well" in cue.text and cue.start < cue.end
    assert (
        "one file at a time"
        in wardnote("transcribe", audio, audio, "--language", "en", "--format", "srt").stderr
    )
