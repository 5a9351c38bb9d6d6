import random
from pathlib import Path

import jiwer
import pytest

from wardnote.evaluation.comparison import compare
from wardnote.evaluation.page import as_html
from wardnote.evaluation.stages import Output, Stage
from wardnote.evaluation.tables import as_jsonl, as_text
from wardnote.evaluation.words import word_spans, words_of
from wardnote.manifest import Item, SpokenTurn
from wardnote.speakers.diarizer import Segment


def item(reference, *terms, **columns):
    return Item("a", "m.jsonl, line 1", reference, "", terms=terms, columns=columns)


def stage(label, *texts):
    return Stage(label, [Output((SpokenTurn("A", text),)) for text in texts])


def counts(row, output, language="en", **options):
    only = stage("s", output) if isinstance(output, str) else Stage("s", [output])
    metrics = compare([row], [only], language, **options).stages["s"].metrics
    return {name: (rate.count, rate.total) for name, rate in metrics.items()}


def test_case_and_punctuation_are_no_errors_but_a_decimal_point_is():
    assert words_of("Give 0.5 mg, not .5 (L-tube) - 95%!") == [
        "give",
        "0.5",
        "mg",
        "not",
        ".5",
        "ltube",
        "95%",
    ]
    assert counts(item("Give 1.5 mg."), "give 15 mg")["wer"] == (1, 3)


def test_korean_is_counted_by_syllable_with_and_without_spaces():
    found = counts(item("배액관 제거함"), "배액 관 재거함", "ko")
    assert (found["cer"], found["cer_no_spaces"]) == ((2, 7), (1, 6))


@pytest.mark.parametrize(
    ("text", "on_terms", "on_others"),
    [
        ("start folic acid today", 0, 0),
        ("start foe lick acid today", 2, 0),
        ("start folic uh acid today", 1, 0),
        ("start uh folic acid today now", 0, 2),
        ("", 2, 2),
    ],
)
def test_an_error_counts_against_the_term_or_the_rest(text, on_terms, on_others):
    found = counts(item("Start folic acid today.", "folic acid"), text)
    assert (found["cs_wer"], found["n_wer"]) == ((on_terms, 2), (on_others, 2))


def test_scores_agree_with_jiwer_and_add_up():
    chance, words = random.Random(8), ["heparin", "CT", "and", "then", "stop"]
    for _ in range(30):
        said, heard = (" ".join(chance.choices(words, k=chance.randint(1, 9))) for _ in range(2))
        found = counts(item(f"{said} CT now", "heparin", "CT"), heard, seen={"ct"})
        reference = f"{said} CT now".lower()
        assert found["wer"][0] / found["wer"][1] == pytest.approx(jiwer.wer(reference, heard.lower()))
        assert found["cer"][0] / found["cer"][1] == pytest.approx(jiwer.cer(reference, heard.lower()))
        for at in (0, 1):
            assert found["cs_wer"][at] + found["n_wer"][at] == found["wer"][at]
            assert found["cs_wer_seen"][at] + found.get("cs_wer_unseen", (0, 0))[at] == found["cs_wer"][at]


def test_every_scored_word_has_its_place_in_the_text():
    chance = random.Random(3)
    for _ in range(2000):
        text = "".join(chance.choices("aİ1가 .,-%_+(\u0301", k=10))
        assert [words_of(text[s.start : s.end])[0] for s in word_spans(text)] == words_of(text)


def test_terms_are_seen_in_train_rows_or_else_in_the_dictionary():
    row = item("heparin before the zorblax scan", "heparin", "zorblax")
    by_dictionary = counts(row, "hip before the zorblax scan")
    assert (by_dictionary["cs_wer_seen"], by_dictionary["cs_wer_drugs"]) == ((1, 1), (1, 1))
    by_training = counts(row, "hip before the zorblax scan", train=[item("A Zorblax is due.")])
    assert (by_training["cs_wer_seen"], by_training["cs_wer_unseen"]) == ((0, 1), (1, 1))


def test_speakers_are_matched_whatever_they_are_called():
    turns = (SpokenTurn("nurse", "any pain today", 0, 4), SpokenTurn("patient", "only my knee", 4, 10))
    row = Item("a", "line 1", "any pain today only my knee", "", turns=turns)
    heard = (SpokenTurn("B", "any pain today only"), SpokenTurn("A", "my niece"))
    found = counts(row, Output(heard, True, (Segment(0, 5, "B"), Segment(5, 9, "A"))))
    assert (found["wder"], found["der"]) == ((1, 6), (2, 10))


def test_overlapped_speech_in_an_rttm_file_counts(tmp_path):
    rttm = tmp_path / "a.rttm"
    rttm.write_text("SPEAKER a 1 0 6 <NA> <NA> x <NA> <NA>\nSPEAKER a 1 4 4 <NA> <NA> y <NA> <NA>\n")
    row = Item("a", "line 1", "", audio=Path("a.wav"), rttm=rttm)
    assert counts(row, Output(segments=(Segment(0, 6, "A"), Segment(6, 8, "B")))) == {"der": (2, 10)}


def test_rows_of_one_note_are_one_unit_and_columns_make_groups():
    rows = [item("a b", note=note, room=room) for note, room in ("1x", "1x", "2y", "2y")]
    report = compare(rows, [stage("old", "a", "a", "", "a"), stage("new", *["a b"] * 4)], "en")
    assert (report.summary.unit, report.comparisons[0].pairs) == ("note", 2)
    assert report.comparisons[0].interval == (-0.75, -0.5)
    groups = report.stages["old"].groups["room"]
    assert (groups["x"]["wer"].value, groups["y"]["wer"].value) == (0.5, 0.75)


def test_a_row_that_one_stage_lacks_is_left_out_of_all():
    broken = Stage("new", [*stage("", "a").outputs, "line 2: unreadable"])
    report = compare([item("a"), item("b")], [stage("old", "a", "x"), broken], "en")
    assert report.summary.problems == ["line 2: unreadable"]
    assert report.stages["old"].metrics["wer"].value == 0


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("texts", [["a b"], ["a b", "a b"], ["", ""], ["a", "a"]])
def test_rows_with_nothing_to_test_still_give_a_report(texts):
    rows = [item("a b")] * len(texts)
    report = compare(rows, [stage("old", *texts), stage("new", *["a b"] * len(texts))], "en")
    assert report.stages["new"].metrics["wer"].value == 0
    assert "nan" not in (repr(report) + as_jsonl(report) + as_text(report)).lower()


def test_the_page_keeps_a_users_text_as_text():
    rows = [item("<script>a</script> b", room=room) for room in ("<b>$x^$", "<b>$x^$", "병동")]
    page = as_html(compare(rows, [stage("<i>", "b", "b", "b")], "en"), "<u>.jsonl")
    assert not any(tag in page for tag in ("<script", "<b>", "<i>", "<u>", "://"))
    assert "<ins>&lt;script&gt;a&lt;script&gt;</ins>" in page
    assert "patient text" in page
    assert page.count("data:image/svg+xml") == 2
