import json
import subprocess

import pytest

from support.commands import WARDNOTE, wardnote
from wardnote.cli.inputs import read_notes

SAID = "엘튜브 제거함"
FILES = {
    "a.txt": SAID,
    "b.jsonl": json.dumps({"id": "b", "turns": [{"speaker": "Nurse", "text": SAID}]}),
    "c.json": json.dumps({"segments": [{"start": 1, "end": float("nan"), "text": f" {SAID}"}]}),
    "d.srt": f"1\n00:00:01,000 --> 00:00:02,000\n<i>{SAID}</i>\n",
    "e.vtt": f"WEBVTT\n\n00:01.000 --> 00:02.000\n<v Nurse>{SAID}\n",
}


def turns_in(path, content: str | bytes) -> list[str]:
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [turn.text for note in read_notes(path) for turn in note.turns]


def test_every_format_gives_the_same_edit_and_a_bad_line_stops_nothing(tmp_path):
    files = {"bad.jsonl": "{not json}\n", **FILES}
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    done = wardnote("correct", *(tmp_path / name for name in files), "--language", "ko", "--format", "jsonl")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(r["id"], r["raw"], r["text"]) for r in results] == [(i, SAID, "L-tube 제거함") for i in "abcde"]
    assert all([(e["start"], e["end"], e["tier"]) for e in r["edits"]] == [(0, 3, "sure")] for r in results)
    assert [r["turns"][0]["speaker"] for r in results] == ["A", "Nurse", "A", "A", "Nurse"]
    assert done.returncode == 1
    assert done.stderr.startswith("wardnote: bad.jsonl, line 1:") and done.stderr.count("\n") == 1


def test_a_dictionary_file_adds_terms_for_the_run(tmp_path):
    (tmp_path / "terms.csv").write_text("term;heard\nzorbaflex;zorba flecks\n")
    (tmp_path / "note.txt").write_text("Covered with zorba flecks.")
    done = wardnote("correct", tmp_path / "note.txt", "--language=en", "--dictionary", tmp_path / "terms.csv")
    assert (done.stdout, done.returncode) == ("Covered with zorbaflex.\n", 0)


def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    (tmp_path / "note.txt").write_text("Slept well.")
    command = [*WARDNOTE, "correct", tmp_path / "note.txt", "--language=en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_vtt_comments_and_cue_names_are_not_speech(tmp_path):
    cues = "WEBVTT\n\n00:01.000 --> 00:02.000\nOne\n\nNOTE to do\n\nsecond\n00:03.000 --> 00:04.000\nTwo\n"
    assert turns_in(tmp_path / "a.vtt", cues) == ["One", "Two"]


@pytest.mark.parametrize(("suffix", "index"), [("srt", "1\n"), ("vtt", "")])
def test_a_number_on_a_cues_last_line_is_kept(tmp_path, suffix, index):
    cue = index + "00:00:01.000 --> 00:00:02.000\n{}\n\n"
    cues = cue.format("Pulse\n120") + cue.format("80") + cue.format("Glucose\n95")
    assert turns_in(tmp_path / f"a.{suffix}", cues) == ["Pulse 120", "80", "Glucose 95"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(SAID, "utf-8-sig"), (SAID, "utf-16"), (SAID, "cp949"), ("Patiente âgée, fièvre à 38,5.", "cp1252")],
)
def test_text_is_read_as_notepad_saves_it(tmp_path, text, encoding):
    assert turns_in(tmp_path / "a.txt", f"{text}\r\n".encode(encoding)) == [text]


def test_no_break_spaces_are_read_as_spaces(tmp_path):
    assert turns_in(tmp_path / "a.txt", SAID.replace(" ", "\N{NO-BREAK SPACE}")) == [SAID]


@pytest.mark.parametrize("suffix", [".json", ".jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        '{"id": "a", "text": "no"}\n{"id": "b", "text": "yes"}\n',
        '[{"id": "a", "text": "no"},\n{"id": "b", "text": "yes"}]\n',
        '[\n  {\n    "id": "a", "text": "no"\n  },\n  {"id": "b", "text": "yes"}\n]\n',
    ],
    ids=["lines", "list", "indented"],
)
def test_json_is_read_under_either_extension(tmp_path, suffix, content):
    path = tmp_path / f"notes{suffix}"
    path.write_text(content)
    assert [(note.id, note.turns[0].text) for note in read_notes(path)] == [("a", "no"), ("b", "yes")]


def test_a_space_at_the_end_of_a_cues_line_does_not_split_a_term(tmp_path):
    path = tmp_path / "a.srt"
    path.write_text("1\n00:00:01,000 --> 00:00:02,000\nFoley \n catheter\n")
    assert next(read_notes(path)).turns[0].text == "Foley catheter"


def test_each_path_that_is_no_note_gets_one_line(tmp_path):
    (tmp_path / "병동 7.wav").write_bytes(b"RIFF\0\0\0\0")
    paths = [tmp_path, tmp_path / "*.txt", tmp_path / "병동 7.wav"]
    done = wardnote("correct", *paths, "--language", "ko")
    folder, pattern, audio = done.stderr.splitlines()
    assert done.returncode == 1
    assert "is a folder" in folder
    assert "*.txt cannot be read" in pattern
    assert "병동 7.wav" in audio and "use transcribe" in audio
