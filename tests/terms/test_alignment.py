import random
from itertools import pairwise

import pytest

from wardnote.language import LANGUAGES
from wardnote.terms.alignment import links

TERMS = {
    "ko": {"폴리": "Foley", "카테터": "catheter", "노티파이": "notify", "엘튜브": "L-tube", "엔피오": "NPO"},
    "en": {"a pixaban": "apixaban", "sefa peem": "cefepime", "metto pro lol": "metoprolol"},
    "fr": {"mette fort mine": "metformine", "amoxy ciline": "amoxicilline", "para cétamol": "paracétamol"},
    "vi": {"pa ra xê ta môn": "paracetamol", "xép tri a xôn": "ceftriaxone", "xê rờ pê": "CRP"},
}
BETWEEN = {
    "ko": [" ", "를 ", "이 ", "하고 ", " 25mg 투여 후 ", ", "],
    "en": [" ", " and ", " 25 mg then ", ", "],
    "fr": [" ", " et ", " 25 mg puis ", ", "],
    "vi": [" ", " và ", " 25 mg rồi ", ", "],
}


def pairs(heard, written, code):
    found = links(heard, written, LANGUAGES[code])
    return [(heard[old.start : old.end], written[new.start : new.end]) for old, new in found]


@pytest.mark.parametrize("code", TERMS)
def test_planted_terms_come_back_exactly_whatever_is_between_them(code):
    rng = random.Random(6)
    for _ in range(100):
        planted = rng.choices(list(TERMS[code].items()), k=rng.randint(1, 4))
        glue = rng.choices(BETWEEN[code], k=len(planted))
        heard, written = (
            "".join(pair[side] + after for pair, after in zip(planted, glue, strict=True)) for side in (0, 1)
        )
        assert pairs(heard, written, code) == planted, heard


@pytest.mark.parametrize("code", TERMS)
def test_links_of_unrelated_texts_are_in_order_and_hold_no_number(code):
    rng, words = random.Random(7), [*TERMS[code], *TERMS[code].values(), *BETWEEN[code], " 7 "]
    for _ in range(60):
        heard, written = (" ".join(rng.choices(words, k=rng.randint(0, 6))) for _ in range(2))
        for one, other in pairwise(links(heard, written, LANGUAGES[code])):
            assert one.heard.end <= other.heard.start
            assert one.written.end <= other.written.start
        assert not any(map(str.isdigit, "".join(map("".join, pairs(heard, written, code)))))


def test_terms_run_together_are_split_and_a_changed_particle_is_left_off():
    found = pairs("블러드컬쳐를 시행함", "blood culture을 시행함", "ko")
    assert found == [("블러드", "blood"), ("컬쳐", "culture")]
