"""Searching, from the folding of text through to SQLite's index."""

import random
import unicodedata

import pytest

from support.ward import account_in
from wardnote.language.folding import fold, tokens
from wardnote.note.rows import Signed, Started
from wardnote.store.keys import new_key
from wardnote.store.notes import Sieve
from wardnote.store.store import Store

ACCENTED = "aàáảãạăằắâầấäeéèêềệëiíìỉîïoóòôồộơờợöuúùưừữüyýỳdđcçnt"
ODD = "\"'’*()^:+-{}.,%_\\\0\u200b\u0301😀½ﬁİß ㄱᄀ가éđ1a"


@pytest.fixture
def finds():
    store = Store(None, new_key())
    nurse, patient = account_in(store, "Nurse"), store.patients.ensure("Ж", "Ж", "")

    def finds(query: str, text: str) -> bool:
        note_id = store.notes.create(patient, nurse, Started("en"))
        store.notes.append(note_id, Signed(text), nurse)
        return note_id in [note.id for note in store.notes.sift(Sieve(query), 10_000)[1]]

    yield finds
    store.close()


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("카테터", "폴리 카테터를 제거함"),
        ("카테터가", "폴리 카테터를 제거함"),
        ("카테터 제거함", "폴리카테터를 제거하고"),
        ("catheter", "Foley catheter를 제거함"),
        ("catheter가", "Foley catheter를 제거함"),
        ("열", "열이 남"),
        ("열이", "열은 없음"),
        ("통증ㅇ", "통증이 있음"),
        ("dau dau", "Bệnh nhân Đau đầu"),
        ("đường huyết", "duong huyet cao"),
        ("oedeme", "un œdème léger"),
        ("hemorragie", "pas d’hémorragie"),
        ("l'œdème", "l’oedeme"),
        ("patient's", "the patient’s arm"),
        ("25mg", "hydralazine 25 mg"),
        ("hydral", "hydrALAZINE"),
        ("NOT given", "was not given"),
        ('"pain* (left', "pain in the left arm"),
    ],
)
def test_a_word_is_found_however_it_is_written(finds, query, text):
    assert finds(query, text)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("pain OR fever", "pain"),
        ("pain NOT fever", "pain"),
        ("words:pain", "pain"),
        ("NEAR(pain arm)", "pain arm"),
        ("*", "pain"),
        ("증가", "통증 없음"),
        ("고혈압", "저혈압 고열"),
        ("ension", "hypertension"),
    ],
)
def test_other_words_and_query_syntax_find_nothing(finds, query, text):
    assert not finds(query, text)


def test_accents_case_and_unicode_form_never_matter(finds):
    chance = random.Random(7)
    for _ in range(150):
        words = ["".join(chance.choices(ACCENTED, k=chance.randint(1, 8))) for _ in range(5)]
        word = chance.choice(words)
        bare = unicodedata.normalize("NFD", word.replace("đ", "d")).encode("ascii", "ignore").decode()
        assert fold(word.upper()) == bare
        text = unicodedata.normalize(chance.choice(("NFC", "NFD")), " ".join(words))
        assert finds(chance.choice((bare, word.upper(), word[:2])), text)
        assert not finds(f"{bare}z", text)


def test_a_korean_word_is_found_under_any_particle_and_inside_a_compound(finds):
    chance = random.Random(7)
    for _ in range(150):
        word = "".join(chance.choices("통증혈압맥박수액배뇨상처", k=chance.randint(2, 5)))
        written, asked = chance.choices(
            ("", "이", "가", "은", "를", "에서", "으로", "에는", "도", "까지"), k=2
        )
        text = f"오늘 {chance.choice(('', '좌측', 'IV'))}{word}{written} 확인함"
        assert finds(word + asked, unicodedata.normalize(chance.choice(("NFC", "NFD")), text))


def test_any_text_finds_itself_and_none_is_an_error(finds):
    chance = random.Random(7)
    for _ in range(300):
        text = "".join(chance.choices(ODD, k=chance.randint(1, 12)))
        assert finds(text, text) == bool(tokens(text)), ascii(text)
