import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from support.ollama import Reply
from support.speakers import install_test_speaker_model, sample_call
from support.speech import speak, write_wav
from wardnote.cli import wardnote
from wardnote.evaluation.runner import recognise
from wardnote.manifest import read_manifest
from wardnote.speech.folders import model_for

ROWS = [
    {"reference": "L-tube 제거함", "text": "엘튜브 제거함", "terms": ["L-tube"], "split": "Train."},
    {"reference": "L-tube 고정함", "text": "엘튜브 고정함", "terms": ["L-tube"], "split": "test"},
    {"reference": "acebutolol 투여함", "text": "아세부톨롤 투여함", "terms": ["acebutolol"], "split": "hard"},
]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def evaluate(rows, *options, language="ko"):
    with Path("m.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)
    return CliRunner().invoke(wardnote, ["evaluate", "m.jsonl", "--language", language, *options])


def records(result, kind):
    return [line for line in map(json.loads, result.stdout.splitlines()) if line["kind"] == kind]


def values(result, metric):
    return {line["stage"]: line["metrics"][metric]["value"] for line in records(result, "stage")}


def test_each_stage_fixes_what_it_can(tmp_path):
    result = evaluate(ROWS, "--split", "test", "--split", "Hard", "--format", "jsonl", "--report", "r.html")
    assert result.exit_code == 0
    assert values(result, "cs_wer_seen") == {"raw": 1, "dictionary": 0, "sound-alike": 0}
    assert values(result, "cs_wer_unseen") == {"raw": 1, "dictionary": 1, "sound-alike": 0}
    assert records(result, "stage")[-1]["substitutions"]["sound"] == {"made": 1, "in_reference": 1}
    assert records(result, "summary")[0]["seen_means"] == "in a train row"
    assert "By split" in (tmp_path / "r.html").read_text("utf-8")


def test_a_bad_row_is_named_and_the_rest_are_scored(tmp_path):
    result = evaluate([ROWS[0], "{", {"text": "a"}, ROWS[1]], "--report", "r.html")
    assert result.exit_code == 1
    for told in (result.stdout, (tmp_path / "r.html").read_text("utf-8")):
        assert "Rows scored: 2." in told
        assert "line 3: there is no reference" in told


def test_the_llm_is_scored_alone_and_after_the_dictionary(scripted_ollama):
    scripted_ollama.edits, scripted_ollama.replies = [("아세부톨롤", "acebutolol")], [Reply("no JSON")]
    llm = ["--llm", "scripted", "--llm-host", scripted_ollama.settings.host, "--llm-temperature", "0.7"]
    result = evaluate(ROWS, *llm, "--format", "jsonl")
    assert list(values(result, "cs_wer").values())[3:] == [pytest.approx(2 / 3), 0]
    assert [line["unparseable_replies"] for line in records(result, "stage")] == [0, 0, 0, 1, 0]
    assert {chat["options"]["temperature"] for chat in scripted_ollama.chats} == {0.7}


def test_a_failing_llm_gets_no_score(scripted_ollama):
    scripted_ollama.replies = [Reply("out of memory", status=500)] * 9
    result = evaluate(
        ROWS, "--llm", "scripted", "--llm-host", scripted_ollama.settings.host, "--format=jsonl"
    )
    assert (result.exit_code, list(values(result, "wer"))) == (1, ["raw", "dictionary", "sound-alike"])
    assert "llm-only failed" in result.stderr


def test_saved_runs_are_compared_only_on_their_own_rows():
    evaluate(ROWS, "--stage", "raw", "--save", "a.json")
    evaluate(ROWS, "--save", "b.json")
    both = ["--compare", "a.json", "--compare", "b.json"]
    assert values(evaluate(ROWS, *both, "--format=jsonl"), "wer") == {"a: raw": 0.5, "b: sound-alike": 0}
    assert "a different manifest" in str(evaluate(ROWS[::-1], *both).exception)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--split", "dev"], "no split named dev. It has: hard, test, train"),
        (["--by", "room"], "no column named room"),
        (["--report", "m.jsonl"], "would be overwritten"),
        (["--save", "nowhere/a.json"], "a folder that exists"),
        (["--compare", "m.jsonl"], "is not a run"),
        (["--model", "base"], "No row has audio"),
        (["--speakers", "2"], "no speaker model"),
        (["--similarity"], "wardnote[similarity]"),
    ],
)
def test_a_mistake_is_explained_before_any_work(options, message, monkeypatch):
    monkeypatch.setitem(sys.modules, "bert_score", None)
    assert message in str(evaluate(ROWS, *options).exception)


def test_turns_give_a_speaker_error_rate():
    turns = [{"speaker": "nurse", "text": "Any pain?"}, {"speaker": 2, "text": "Not today."}]
    heard = [{"speaker": "A", "text": "Any pain? Not"}, {"speaker": "B", "text": "today."}]
    result = evaluate([{"turns": turns, "text_turns": heard}], "--format=jsonl", language="en")
    assert set(values(result, "wder").values()) == {0.25}


def test_a_recording_with_only_speaker_times_gives_a_diarization_error_rate(home):
    install_test_speaker_model(home / "models")
    row = {"audio": str(sample_call()), "rttm": str(sample_call().with_suffix(".rttm"))}
    assert "need --speakers" in str(evaluate([row], language="en").exception)
    result = evaluate([row], "--speakers", "known", "--stage", "raw", "--format=jsonl", language="en")
    assert 0 < values(result, "der")["raw"] < 0.25


def test_audio_is_recognised_and_a_missing_file_costs_one_row(tmp_path, speech_model):
    said = "The patient slept well last night."
    write_wav(tmp_path / "a.wav", speak(said))
    rows = [{"reference": said, "audio": name, "text": "stale"} for name in ("a.wav", "gone.wav")]
    result = evaluate(rows, "--model", model_for("en"), "--format=jsonl", language="en")
    assert (result.exit_code, "line 2" in result.stderr) == (1, True)
    assert values(result, "wer")["raw"] < 0.4
    assert all(line["real_time_factor"] > 0 for line in records(result, "stage"))
    stage = recognise(read_manifest(tmp_path / "m.jsonl")[:1], "en", model_for("en"), "before")
    assert (stage.label, "last night" in stage.outputs[0].text) == ("before", True)
