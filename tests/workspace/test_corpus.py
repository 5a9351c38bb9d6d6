import errno

import jiwer
import numpy as np
import pytest
import soundfile

from support.corpus import corpus_of, dictate, rows_in
from support.speech import silence, speak, write_wav
from support.ward import account_in, sign
from support.window import passage, store_note
from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.manifest import read_manifest
from wardnote.note.transcript import Mark, Span
from wardnote.pipeline import Context, Pipeline
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.workspace.station import Station
from wardnote.workspace.workspace import Workspace


@pytest.fixture
def workspace(home):
    store = Store(home, new_key())
    opened = Workspace(Station(store, runs_jobs=False), account_in(store, "Nurse"))
    yield opened
    opened.close()


def test_what_is_exported_what_is_left_out_and_why(workspace, tmp_path):
    note_id = dictate(
        workspace,
        passage("Started a pixie ban.", ("a pixie ban", "apixaban", "sure")),
        "Gave zorbla tin.",
        "Pain today.",
        "Quenby slept well.",
        "Her number is 778899.",
        passage("", marks=[Mark(0, 0, "no-text", "", doubtful=True)]),
        passage("Bonjour.", marks=[Mark(0, 8, "other-language", "", doubtful=True)]),
        "...",
        typed={1: "Gave zorblatin.", 2: "No pain today."},
    )
    dictate(workspace, "More zorblatin tonight.")
    dictate(workspace, "Any pain?", "Not much.", conversation=True, speakers="AB")
    dictate(workspace, passage("폴리를 제거함", ("폴리", "Foley", "sure")), language="ko")
    draft, amended = dictate(workspace, "A draft.", signed=False), dictate(workspace, "The left leg.")
    workspace.filing(amended).add_addendum("Wrong side", "The right leg.")
    sign(workspace.open(store_note(workspace.station.store, passage("Typed"))))

    exported = corpus_of(workspace).export(folder := tmp_path / "corpus")
    assert exported.notes_left_out == {"addendum": 1, "no audio": 1}
    assert exported.utterances_left_out == {
        "reworded": 1, "identifying": 2, "untranscribed": 1, "other language": 1, "no words": 1,
    }  # fmt: skip
    rows = rows_in(folder) + rows_in(folder, "ko")
    assert [(row["heard"], row["reference"], row["terms"]) for row in rows[:3] + rows[5:]] == [
        ("Started a pixie ban.", "Started apixaban.", ["apixaban"]),
        ("Gave zorbla tin.", "Gave zorblatin.", ["zorblatin"]),
        ("More zorblatin tonight.", "More zorblatin tonight.", ["zorblatin"]),
        ("폴리를 제거함", "Foley를 제거함", ["Foley"]),
    ]
    assert all([row["reference"][a:b] for a, b in row["term_spans"]] == row["terms"] for row in rows)
    assert len({row["speaker"] for row in rows[:3]}) == 1 and len({row["speaker"] for row in rows}) == 3
    assert len({(row["note"], row["split"]) for row in rows}) == exported.notes == 4

    items = read_manifest(folder / "en" / "manifest.jsonl")
    assert [item.text for item in items] == [None] * 5
    assert {item.columns["split"] for item in items} == {"train", "test"}
    # The audio is a ramp over 16 seconds, so a sample tells its own time.
    times = soundfile.read(items[1].audio)[0][[0, -1]] / 0.9 * 16
    assert times == pytest.approx([2.25, 4.25], abs=0.002)

    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(files) == 6 + 2
    written = b"".join(bytes(path.relative_to(folder)) + path.read_bytes() for path in files)
    uid = workspace.open(note_id).summary.uid
    assert not any(secret.encode() in written for secret in ("Quenby", "Marker", "778899", "Nurse", uid))
    assert [(e.deed, e.detail) for e in workspace.filing(note_id).copies()] == [("exported", "corpus")]
    assert not workspace.filing(draft).copies() and not workspace.filing(amended).copies()


def test_two_voices_in_one_utterance_and_a_note_erased_meanwhile_stay_out(workspace, tmp_path):
    talk = workspace.open(dictate(workspace, "Any pain no.", "Good.", conversation=True, signed=False))
    talk.reassign([(0, Span(9, 12))], "B")
    talk.confirm_roles(talk.review.cast)
    sign(talk)
    withdrawn = [dictate(workspace, "Private.", conversation=True)]

    def told(_: float) -> None:
        if withdrawn:
            workspace.filing(withdrawn.pop()).withdraw_consent()

    exported = corpus_of(workspace).export(tmp_path / "corpus", told=told)
    assert exported.utterances_left_out == {"several speakers": 1}
    assert [row["reference"] for row in rows_in(tmp_path / "corpus")] == ["Good."]


def test_it_never_overwrites_or_lands_in_the_data_folder(workspace, home, tmp_path):
    (tmp_path / "link").symlink_to(home)
    for folder, cause in (
        (tmp_path, "exists already"),
        (tmp_path / "link" / "corpus", "outside the workspace"),
        (tmp_path / "unplugged" / "corpus", "No such file"),
    ):
        with pytest.raises(WardnoteError, match=cause):
            corpus_of(workspace).export(folder)
    assert corpus_of(workspace).export(tmp_path / "empty").notes == 0
    assert list(tmp_path.iterdir()) == [tmp_path / "link"]


@pytest.mark.parametrize("cause", ["disk is full", "Stopped", "signed out"])
def test_an_export_that_fails_half_way_leaves_nothing_but_its_audit(workspace, tmp_path, cause):
    first, _ = (dictate(workspace, text) for text in ("Slept well.", "Ate well."))

    def told(fraction: float) -> None:
        if not list(tmp_path.rglob("*.flac")):
            return
        assert not (tmp_path / "corpus").exists()
        if cause == "signed out":
            workspace.access.state = "over"
        else:
            raise OSError(errno.ENOSPC, "") if cause == "disk is full" else WardnoteError("Stopped.")

    with pytest.raises(WardnoteError, match=cause):
        corpus_of(workspace).export(tmp_path / "corpus", told=told)
    workspace.access.state = "open"
    assert not any(tmp_path.iterdir()) and workspace.filing(first).copies()


def test_each_clip_of_real_speech_says_its_reference(speech_model, ward, tmp_path):
    said = [
        "The patient slept well during the night.",
        "She walked to the window.",
        "The wound is clean and dry.",
    ]
    audio = np.concatenate(
        [part for each, s in zip(said, (0.2, 1, 0.5), strict=True) for part in (speak(each), silence(s))]
    )
    note = ward.transcribed(ward.start_import(write_wav(tmp_path / "round.wav", audio)))
    note.type({1: Span(0, 0)}, "Later on ")
    sign(note)

    exported = corpus_of(ward.workspace).export(tmp_path / "corpus")
    assert exported.utterances_left_out == {"reworded": 1}
    items, pipeline = read_manifest(tmp_path / "corpus" / "en" / "manifest.jsonl"), Pipeline()
    assert [item.reference for item in items] == [said[0], said[2]]
    for item in items:
        samples, rate = soundfile.read(item.audio, dtype="float32")
        assert rate == RATE
        heard = " ".join(each.utterance.text for each in pipeline.hear_all([samples], Context("en"), "base"))
        assert _letters(heard) == _letters(item.reference)


def _letters(text: str) -> str:
    return jiwer.RemovePunctuation()(text.lower())
