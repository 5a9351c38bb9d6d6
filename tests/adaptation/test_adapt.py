import json
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from click.testing import CliRunner

from support.speech import checkpoint_for_tests, silence, speak, write_wav
from wardnote.adaptation import training
from wardnote.adaptation.adapting import resumable
from wardnote.adaptation.clips import clip_of, control_tokens
from wardnote.adaptation.dividing import divided
from wardnote.adaptation.guide import guide_loss
from wardnote.adaptation.learner import Learner
from wardnote.adaptation.plan import Plan
from wardnote.adaptation.weights import load_trainable
from wardnote.cli import wardnote
from wardnote.errors import WardnoteError
from wardnote.manifest import read_manifest
from wardnote.speech.adapted import Adaptation, Errors
from wardnote.speech.cpu import CpuModel
from wardnote.speech.whisper import Whisper

PLAN = Plan("en", "tiny", "ward", steps=3)


def run(*arguments):
    return CliRunner().invoke(wardnote, list(map(str, arguments)), catch_exceptions=False)


def learner_and_clips(tiny, manifest, *languages):
    model, tokenizer = load_trainable(tiny)
    prompt = control_tokens(["startoftranscript", "en", *languages, "transcribe", "notimestamps"], tokenizer)
    clips = [clip_of(item, tokenizer) for item in read_manifest(manifest)[:3]]
    return Learner(model, prompt, is_guided=bool(languages)), clips


def test_a_few_steps_teach_a_term_and_give_a_model_that_can_be_switched_to(manifest, tmp_path, home):
    options = ["--steps", 15, "--learning-rate", 0.002, "--format", "jsonl", "--report", tmp_path / "r.html"]
    done = run("adapt", manifest, "--language", "en", "--model", "tiny", "--name", "ward", *options)
    stages = {row["stage"]: row for row in map(json.loads, done.stdout.splitlines()) if "stage" in row}
    assert done.exit_code == 0
    assert stages["tiny"]["metrics"]["cs_wer_seen"]["value"] >= 1
    assert stages["ward"]["metrics"]["cs_wer_seen"]["value"] == 0
    assert set(stages["ward"]["groups"]["split"]) == {"test", "hard"}
    assert "ticagrelor" in (tmp_path / "r.html").read_text()
    assert "Adapted from tiny for en" in run("models", "list").stdout
    assert not list((home / "models").rglob("*.pt"))

    for name, is_right in (("ward", True), ("tiny", False)):
        run("models", "use", name, "--language", "en")
        heard = run("transcribe", tmp_path / "4.wav", "--language", "en", "--format", "jsonl").stdout
        assert ("apixaban" in json.loads(heard)["raw"]) == is_right


def test_a_guided_model_is_run_with_its_bilingual_prompt_and_a_silent_row_is_named(manifest, tmp_path, home):
    write_wav(tmp_path / "0.wav", silence(2))
    options = ["--name", "ward", "--steps", 1, "--attention-guide"]
    done = run("adapt", manifest, "--language", "en", "--model", "tiny", *options)
    assert done.exit_code == 1 and "line 1 is left out: no speech" in done.stderr
    whisper = Whisper(home / "models" / "ward")
    english, french = (whisper.encode(speak("Give it with food."), 8, code) for code in ("en", "fr"))
    assert english.prompt[1:3] == whisper.tokens_of("<|en|><|la|>") and len(french.prompt) == 3
    for timestamps in (False, True):
        assert "with food" in whisper.text_of(whisper.transcribe(english, 30, timestamps=timestamps))


def test_the_weights_that_are_read_back_are_the_checkpoints_but_for_rounding(tiny):
    original = transformers.WhisperForConditionalGeneration.from_pretrained(
        checkpoint_for_tests()
    ).state_dict()
    read = load_trainable(tiny)[0].state_dict()
    assert read.keys() == original.keys()
    for name, weights in original.items():
        assert (read[name] - weights).abs().max() <= weights.abs().max() / 250, name


def test_training_hears_the_window_that_recognition_does(tiny, manifest):
    learner, [clip, *_] = learner_and_clips(tiny, manifest)
    [recognised], _ = CpuModel(tiny, 1).encode(clip.features(80))
    trained = learner._encoded(clip).float().numpy()
    assert trained.shape == recognised.shape == (400, 384)
    assert np.corrcoef(trained.ravel(), recognised.ravel())[0, 1] > 0.98


def test_an_interrupted_run_ends_as_an_unbroken_one(tiny, manifest, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_BATCH", 2)
    monkeypatch.setattr(training, "_SAVED_EVERY_S", 0)
    unbroken, broken, resumed = (learner_and_clips(tiny, manifest) for _ in range(3))
    training.train(*unbroken, [], PLAN, tmp_path / "unbroken.pt")
    learn, steps = Learner.learn_from, []

    def learn_until_stopped(learner, clips):
        steps.append(clips)
        if len(steps) == 2:
            raise KeyboardInterrupt
        return learn(learner, clips)

    monkeypatch.setattr(Learner, "learn_from", learn_until_stopped)
    with pytest.raises(KeyboardInterrupt):
        training.train(*broken, [], PLAN, tmp_path / "broken.pt")
    training.train(*resumed, [], PLAN, tmp_path / "broken.pt")
    assert len(steps) == 4
    torch.testing.assert_close(resumed[0].weights(), unbroken[0].weights())


def test_an_unfinished_run_is_not_mixed_with_another(manifest):
    parts, said = divided(read_manifest(manifest), "en"), []
    with pytest.raises(KeyboardInterrupt), resumable(parts, PLAN, said.append) as saved:
        saved.touch()
        raise KeyboardInterrupt
    with pytest.raises(WardnoteError, match="other rows or options"):
        resumable(parts, replace(PLAN, steps=4), said.append).__enter__()
    with resumable(parts, PLAN, said.append) as again:
        assert again == saved and "Going on" in said[0]


def test_the_guide_steers_the_heads_that_it_finds(tiny, manifest, tmp_path):
    learner, clips = learner_and_clips(tiny, manifest, "la")
    learner.find_language_heads(clips)
    [batch] = learner._batches(clips)

    def astray():
        return guide_loss(learner._read(batch)[1], learner.heads, batch.in_term).item()

    before = astray()
    training.train(learner, clips, [], replace(PLAN, steps=6), tmp_path / "saved.pt")
    assert learner.heads and batch.in_term.any() and astray() < 0.9 * before


@pytest.mark.parametrize(
    ("after", "objection"),
    [
        (Errors(0.2, 0.1), ""),
        (Errors(0.5, 0.0), "did not fall"),
        (Errors(0.0, 0.11), "worse"),
        (None, "not compared"),
    ],
)
def test_it_is_recommended_only_if_terms_gain_and_nothing_else_loses(after, objection):
    found = Adaptation("base", "ko", before=Errors(0.5, 0.1), after=after).objection
    assert objection in found and bool(found) == bool(objection)


def test_rows_without_a_split_are_divided_by_note_and_bad_ones_are_named(manifest):
    items = read_manifest(manifest)
    unsplit = [replace(items[0], terms=(), columns={"note": str(number // 3)}) for number in range(60)]
    notes = [{item.columns["note"] for item in part} for part in divided(unsplit, "en").values()]
    assert sum(map(len, notes)) == 20 and len(notes[0]) > 12
    assert divided(unsplit, "en")["test"][0].terms == ("apixaban",)
    for bad, cause in (
        ([replace(items[0], audio=None)], "line 1: adapting needs audio"),
        ([replace(items[0], audio=manifest.with_name("gone.wav"))], "there is no file"),
        ([replace(items[0], columns={"split": "exam"})], "line 1: split must be"),
        (items[:3], "no rows to hold out"),
    ):
        with pytest.raises(WardnoteError, match=cause):
            divided(bad, "en")


def test_training_that_goes_astray_gives_no_model_and_blocks_no_other_run(tiny, manifest, tmp_path):
    learner, clips = learner_and_clips(tiny, manifest)
    with pytest.raises(WardnoteError, match="went astray"):
        training.train(learner, clips, [], replace(PLAN, learning_rate=1e30), tmp_path / "saved.pt")
    assert not (tmp_path / "saved.pt").exists()
