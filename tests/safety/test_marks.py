import pytest

from support.text import marked, passage_for
from wardnote.language import LANGUAGES
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.lexicon.sound_alikes import tall_man
from wardnote.note.transcript import Utterance, Word
from wardnote.safety.marks import marks_for


@pytest.mark.parametrize(
    ("language", "text", "kind", "expected"),
    [
        ("ko", "왼쪽 팔은 안 아프다고 함", "side", ["왼"]),
        ("ko", "왼쪽 팔은 안 아프다고 함", "negation", ["안"]),
        ("ko", "안정 취하도록 안내함", "negation", []),
        ("ko", "트리돌 50, 아니 25밀리그램 투여", "self-correction", ["50, 아니 25밀리그램"]),
        ("ko", "왼쪽, 아니 오른쪽 다리", "self-correction", ["왼쪽, 아니 오른"]),
        ("ko", "모르핀 5미리 투여함", "partial-unit", ["5미리"]),
        ("ko", "동의서는 미리 받음", "partial-unit", []),
        ("ko", "시청해주셔서 감사합니다", "stock-phrase", ["시청해주셔서 감사합니다"]),
        ("vi", "tiêm 5 mi li, chân trái chưa sưng", "partial-unit", ["5 mi li"]),
        ("vi", "cho 10, à không, 20 mg", "self-correction", ["10, à không, 20 mg"]),
        ("fr", "pas de douleur à gauche", "negation", ["pas"]),
        ("fr", "donnez 5 mg, pardon, 2 mg", "self-correction", ["5 mg, pardon, 2 mg"]),
        ("en", "Gave warfarin 5 mg", "dose", ["5 mg"]),
        ("en", "Gave warfarin 5 mg", "drug", ["warfarin"]),
        ("en", "fifty, sorry, fifteen mg", "self-correction", ["fifty, sorry, fifteen mg"]),
        ("en", "5 mg - sorry, um, 10 mg", "self-correction", ["5 mg - sorry, um, 10 mg"]),
        ("en", "left, sorry, right.", "self-correction", ["left, sorry, right"]),
        ("en", "give IV, sorry, IM", "self-correction", ["IV, sorry, IM"]),
        ("en", "weigh daily, no oral intake", "self-correction", []),
        ("vi", "sáng không tiêm bắp", "self-correction", []),
        ("fr", "à gauche, pardon, à droite", "self-correction", ["gauche, pardon, à droite"]),
        ("ko", "아이브이 아니 아이엠 투여", "self-correction", ["아이브이 아니 아이엠"]),
        ("ko", "50 아니다 25", "self-correction", ["50 아니다 25"]),
        ("ko", "수액 500미리들어감", "partial-unit", ["500미리"]),
        ("ko", "큐디로 복용", "notation", ["큐디"]),
        ("ko", "검사 미시행", "negation", ["미"]),
        ("en", "Temperature 37, no chills", "self-correction", []),
        ("en", "insulin 4 U QD, then 1.0 mg or .5 mg", "notation", [" U", "QD", "1.0 mg", ".5 mg"]),
        ("en", "0.250 mg, 1.000 mg, 1,000 mg, 25 ug", "notation", ["0.250 mg", "1.000 mg", "ug"]),
        ("vi", "1.000 mg, 1,500 mg, 0,250 mg", "notation", ["0,250 mg"]),
        ("en", "K 4.0 mmol/L, Hb 12.0 g/dL, ALT 40 IU/L, ferritin 20 µg/L", "notation", []),
        ("fr", "5\u202fmg puis 1 000\xa0mg", "dose", ["5\u202fmg", "1 000\xa0mg"]),
        ("en", "1/2 mg, 5-10 MG, B12 500 mcg", "dose", ["1/2 mg", "5-10 MG", "500 mcg"]),
        ("ko", "5㎎, 2 mg/kg, 40씨씨퍼아워", "dose", ["5㎎", "2 mg/kg", "40씨씨퍼아워"]),
        ("en", "right, sorry, left knee", "self-correction", ["right, sorry, left"]),
        ("en", "left, I mean right.", "self-correction", ["left, I mean right"]),
        ("en", "Right, let us begin.", "side", []),
        ("vi", "đau hông phải và má trái", "side", ["hông phải", "má trái"]),
        ("ko", "우 무릎과 양하지, 좌안에 점안", "side", ["우", "양", "좌"]),
        ("ko", "약 안먹음, 논 텐더", "negation", ["안", "논"]),
    ],
)
def test_what_deserves_a_listen_is_marked(language, text, kind, expected):
    assert marked(passage_for(text, language), kind) == expected


@pytest.mark.parametrize(
    ("language", "text", "advice"),
    [
        ("en", ".25 mg", "Put a zero before the point."),
        ("en", "25 µg", "Write mcg."),
        ("fr", "25 µg", "Write it out."),
    ],
)
def test_advice_on_notation_fits_the_dose_and_the_language(language, text, advice):
    [reason] = [mark.reason for mark in passage_for(text, language).marks if mark.kind == "notation"]
    assert reason.endswith(advice)


def test_only_the_few_doubtful_marks_need_acknowledging():
    passage = passage_for("모르핀 5밀리 투여 후 왼쪽 통증 없음", "ko")
    assert [mark.kind for mark in passage.marks if mark.doubtful] == ["partial-unit"]


def test_a_dose_that_the_recogniser_was_unsure_of_is_doubtful():
    def doubts(confidence):
        words = (Word(0, 4, 0, 1, 0.2), Word(5, 7, 1, 2, confidence), Word(8, 10, 2, 3, 0.99))
        marks = marks_for(Utterance("Gave 15 mg", 0, 3, words), {}, lexicon_for(LANGUAGES["en"]))
        return [mark.kind for mark in marks if mark.doubtful]

    assert (doubts(0.95), doubts(0.3)) == ([], ["dose"])


def test_a_valid_drug_gets_no_edit_but_shows_its_neighbours():
    passage = passage_for("Started hydralazine today", "en")
    assert passage.edits == ()
    assert "hydroxyzine" in passage.marks[0].options
    assert (tall_man("hydralazine"), tall_man("aspirin")) == ("hydrALAZINE", "aspirin")


def test_error_prone_notation_is_never_expanded():
    assert passage_for("insulin 4 U QD and 1.0 mg", "en").edits == ()
