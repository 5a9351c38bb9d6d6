from itertools import pairwise
from pathlib import Path

import pytest

from wardnote.language import LANGUAGES
from wardnote.manifest import read_manifest
from wardnote.terms.mining import Sample, mine


def mined(code, *samples):
    found = mine([Sample(*sample) for sample in samples], LANGUAGES[code])
    return [(each.entry.term, each.entry.heard, each.count) for each in found]


def test_a_listed_phrase_stays_whole_and_its_neighbour_apart():
    sample = "zorba sheet remove함", "조르바 시트 리무브함", ["zorba sheet", "remove"]
    assert mined("ko", sample) == [("remove", "리무브", 1), ("zorba sheet", "조르바 시트", 1)]


def test_spellings_and_spacings_count_as_one_pair():
    spelt = [
        ("Cubilac을 적용", "큐비락을 적용"),
        ("Cubilac 적용", "큐비 락 적용"),
        ("cubi-lac 적용", "큐비락 적용"),
    ]
    assert mined("ko", *spelt) == [("Cubilac", "큐비락", 3)]


def test_the_dictionarys_spelling_wins():
    assert mined("ko", ("Nebulizer 적용함", "네뷸라이저 적용함")) == [("nebulizer", "네뷸라이저", 1)]


@pytest.mark.parametrize(
    ("code", "reference", "heard"),
    [
        ("en", "Gave 50 mg", "Gave fifteen milligrams"),
        ("ko", "5mg 투여함", "5밀리 투여함"),
        ("ko", "Smith 님 퇴원함", "스미스 님 퇴원함"),
        ("fr", "Madame Lefèvre dort", "Madame le fèvre dort"),
        ("en", "Started dobutamine", "Started dopamine"),
        ("ko", "fever 있음", "열이 있음"),
        ("vi", "Tiêm ceftriaxone", ""),
    ],
)
def test_numbers_doses_names_swaps_and_rewrites_are_never_paired(code, reference, heard):
    assert mined(code, (reference, heard)) == []


def test_a_capitalised_word_that_the_listed_terms_leave_out_is_taken_for_a_name():
    sample = "Natalia에게 suction 시행함", "나탈리아에게 석션 시행함", ["suction"]
    assert mined("ko", sample) == [("suction", "석션", 1)]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_manifest_whose_rows_have_slipped_by_one_gives_nothing(code):
    items = read_manifest(Path(__file__).parents[1] / "benchmarks" / "cases" / "notes" / f"{code}.jsonl")
    assert mined(code, *((one.reference, other.text) for one, other in pairwise(items))) == []
