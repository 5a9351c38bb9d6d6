import random

import pytest

from wardnote.language import language_for
from wardnote.note.line import Line, Standing
from wardnote.note.transcript import Edit, Utterance
from wardnote.terms.rewording import says_what_was_spoken


def stays(code: str, heard: str, typed: str) -> bool:
    retyped = Standing(Edit(0, len(heard), heard, typed, "typed"), "accepted", typed)
    return says_what_was_spoken(Line(Utterance(heard), (retyped,)), language_for(code))


@pytest.mark.parametrize(
    ("code", "heard", "typed"),
    [
        ("en", "Started a pixie ban today.", "Started apixaban today."),
        ("en", "Gave furrow semide and met forming.", "Gave furosemide and metformin."),
        ("en", "Gave five milligrams at night", "Gave 5 mg at night."),
        ("en", "slept well no pain", "Slept well, no pain.\n"),
        ("en", "The wound is heeling.", "The wound is healing."),
        ("en", "Started zorbla tin today.", "Started zorblatin today."),
        ("en", "Gave a pixie ban five milligrams.", "Gave apixaban 5 mg."),
        ("ko", "폴리 제거하고 석션 시행함", "Foley 제거하고 suction 시행함"),
        ("ko", "통증 호소 하지 않음", "통증 호소하지 않음."),
        ("ko", "라식스 이십 밀리그램 투여", "Lasix 20 mg 투여"),
        ("fr", "Il prend du para cétamol.", "Il prend du paracétamol."),
        ("vi", "Cho uống pa ra xê ta môn.", "Cho uống paracetamol."),
    ],
)
def test_a_correction_of_what_was_heard_stays(code, heard, typed):
    assert stays(code, heard, typed)


@pytest.mark.parametrize(
    ("code", "heard", "typed"),
    [
        ("en", "Pain today.", "No pain today."),
        ("en", "Um, slept well.", "Slept well."),
        ("en", "Slept well.", ""),
        ("en", "Gave 15 mg.", "Gave 50 mg."),
        ("en", "Gave 1.5 mg.", "Gave 15 mg."),
        ("en", "Gave .5 mg.", "Gave 5 mg."),
        ("en", "The left arm.", "The right arm."),
        ("en", "He is fine.", "He is comfortable."),
        ("en", "Started a pixie ban.", "Started apixaban now."),
        ("en", "Started hydro chloro thigh aside too.", "Started hydrochlorothiazide."),
        ("en", "She has hypertension.", "She has hypotension."),
        ("ko", "통증 있음", "통증 없음"),
        ("ko", "폴리 제거함", "Foley 오전에 제거함"),
        ("fr", "Il a mal.", "Il n'a pas mal."),
    ],
)
def test_a_change_of_content_does_not(code, heard, typed):
    assert not stays(code, heard, typed)


@pytest.mark.parametrize("seed", range(40))
def test_a_word_more_or_less_is_noticed_beside_any_correction(seed):
    chance = random.Random(seed)
    heard = ["She", "took", "met forming", "with", "a pixie ban", "after", "lunch"]
    typed = ["She", "took", "metformin", "with", "apixaban", "after", "lunch"]
    assert stays("en", " ".join(heard), " ".join(typed))
    longer = chance.choice([heard, typed])
    longer.insert(chance.randrange(8), chance.choice(["not", "again", "two", "oral", "some", "daily"]))
    assert not stays("en", " ".join(heard), " ".join(typed))
