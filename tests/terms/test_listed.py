import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.text import corrected, passage_for
from wardnote.lexicon.entry import Entry
from wardnote.lexicon.shipped import shipped_entries


@pytest.mark.parametrize(
    ("text", "after", "step"),
    [
        ("네뷸라이저 적용함", "nebulizer", "exact"),
        ("네뷸라이저를 적용함", "nebulizer", "particle"),
        ("인슐린 펌프 확인함", "insulin pump", "phrase"),
        ("네뷸 라이저 적용함", "nebulizer", "spacing"),
        ("배액 백을 교환함", "bag", "syllable"),
        ("엔알에스 3점임", "NRS", "letters"),
        ("5밀리그램씩 투여함", "mg", "unit"),
    ],
)
def test_each_edit_names_its_step(text, after, step):
    [edit] = passage_for(text, "ko").edits
    assert (edit.after, edit.step) == (after, step)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ko", "환자가 서포트석 이야기를 함"),
        ("ko", "백내장 수술 예정임"),
        ("ko", "창밖의 비 피해를 걱정함"),
        ("ko", "프로그램에 참여함"),
        ("vi", "Bà đi ô tô về nhà"),
        ("fr", "Elle a mal depuis hier"),
        ("en", "You are doing well, I see"),
        ("en", "day 3 gram positive cocci"),
        ("vi", "cấy lần 2 gram âm"),
    ],
)
def test_ordinary_words_that_hold_a_term_are_left_alone(language, text):
    assert passage_for(text, language).edits == ()


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ko", "120밀리미터 머큐리 측정됨", "120mmHg 측정됨"),
        ("ko", "25 마이크로 그램 투여함", "25 mcg 투여함"),
        ("ko", "25 마이크로 투여함", "25 마이크로 투여함"),
        ("ko", "비피 유지됨", "BP 유지됨"),
        ("ko", "8유닛 투여함", "8unit 투여함"),
        ("ko", "씨티바이옵시를 시행함", "CT biopsy를 시행함"),
        ("vi", "truyền 250 mi li lít", "truyền 250 mL"),
        ("vi", "chụp em rờ ai não", "chụp MRI não"),
        ("fr", "un é cé gé normal", "un ECG normal"),
    ],
)
def test_rules_cover_what_is_regular(language, text, expected):
    assert corrected(text, language) == expected


@pytest.mark.parametrize(
    ("text", "tier"),
    [
        ("메로페넴 투여함", "sure"),
        ("이 프렌치 빵을 먹음", "check"),  # "This French", or 2 Fr.
        ("엠지 수치 낮음", "check"),  # Magnesium, or myasthenia gravis.
        ("타진 복용함", "check"),  # Also percussion.
        ("디스파지아 있음", "check"),  # Two terms share the sound.
        ("하이드랄라진 투여함", "check"),  # It has a sound-alike neighbour.
    ],
)
def test_only_one_plain_meaning_is_sure(text, tier):
    assert [edit.tier for edit in passage_for(text, "ko").edits] == [tier]


@pytest.mark.parametrize(
    ("trust", "tier"), [("approved", "sure"), ("unapproved", "check"), ("learned", "check")]
)
def test_a_wards_entry_is_sure_only_once_approved(trust, tier):
    [edit] = passage_for("큐비락을 적용함", "ko", [Entry("Cubilac", "큐비락", trust=trust)]).edits
    assert (edit.after, edit.tier) == ("Cubilac", tier)


def test_a_wards_spelling_overrides_the_shipped_one():
    assert corrected("네뷸라이저 적용", "ko", [Entry("nebuliser", "네뷸라이저")]) == "nebuliser 적용"


def test_a_wards_entry_cannot_change_a_fact():
    entries = [Entry("dobutamine", "도파민"), Entry("mg", "밀리")]
    assert "dobutamine" not in corrected("도파민 5 밀리 투여함", "ko", entries)
    assert "mg" not in corrected("도파민 5 밀리 투여함", "ko", entries)


def test_the_patients_name_is_not_a_term():
    assert passage_for("리리카 보호자 방문함", "ko", names=("리리카",)).edits == ()
    assert passage_for("리리카 님 방문함", "ko").edits == ()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([e.heard for e in shipped_entries("ko") if e.heard][::25])
        | st.sampled_from(["를", "5", "밀리그램", "안", ".", "\n", "투여함", "😀", "mg", "-"]),
        max_size=10,
    ),
    st.sampled_from(["", " "]),
)
def test_edits_are_anchored_in_order_and_never_touch_a_digit(words, separator):
    text, position = separator.join(words), 0
    for edit in passage_for(text, "ko").edits:
        assert position <= edit.start < edit.end
        assert text[edit.start : edit.end] == edit.before
        assert not any(map(str.isdigit, edit.before))
        position = edit.end


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("피오 큐디 복용", ["PO", "QD"]),
        ("아이브이 피알엔으로 투여", ["IV", "PRN"]),
        ("씨비씨 씨알피 시행", ["CBC", "CRP"]),
        ("티 제트 피 투여", ["TZP"]),
    ],
)
def test_neighbouring_abbreviations_are_not_run_together(text, expected):
    assert [edit.after for edit in passage_for(text, "ko").edits] == expected


@pytest.mark.parametrize(("text", "tier"), [("에이 페브릴 상태", "check"), ("밤새 페브릴 상태", "sure")])
def test_a_term_after_a_prefix_that_would_negate_it_is_never_sure(text, tier):
    assert [edit.tier for edit in passage_for(text, "ko").edits] == [tier]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("발 아시클로버 투여함", "valacyclovir"),
        ("아르 모다피닐 복용", "armodafinil"),
        ("오전 케타민 투여함", "ketamine"),
    ],
)
def test_a_drug_split_after_its_prefix_is_not_taken_for_the_shorter_drug(text, term):
    assert [(edit.after, edit.tier) for edit in passage_for(text, "ko").edits] == [(term, "check")]
