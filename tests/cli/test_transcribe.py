import json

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
