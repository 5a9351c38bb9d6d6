import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.language import LANGUAGES
from wardnote.language.spelling import ear_for, sound_key, spelling_keys


def distance(code, heard, term):
    ear = ear_for(LANGUAGES[code])
    return ear.distance(ear.sounds(heard), term)


@pytest.mark.parametrize(
    ("code", "heard"),
    [("ko", "세파졸린"), ("vi", "xê pha zô lin"), ("fr", "céfa zoline"), ("en", "sef a zo lin")],
)
def test_every_language_maps_into_one_space(code, heard):
    assert distance(code, heard, "cefazolin") < 0.2 < 1 < distance(code, heard, "cefalexin")
    assert sound_key(ear_for(LANGUAGES[code]).sounds(heard)) == spelling_keys(["cefazolin"])[0]


@pytest.mark.parametrize("heard", ["푸로세미드", "퓨로세마이드"])
def test_latin_and_english_readings_of_a_spelling_both_cost_nothing(heard):
    assert distance("ko", heard, "furosemide") == 0


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(list(LANGUAGES)), st.text(max_size=12), st.text(max_size=12))
def test_any_two_texts_have_a_distance(code, heard, term):
    assert distance(code, heard, term) >= 0
