import pytest

from support.ollama import Reply
from wardnote.errors import WardnoteError
from wardnote.llm.names import names_in


def test_only_names_that_occur_are_given(scripted_ollama):
    scripted_ollama.names = ["Anna Reyes", "Ann", "Bob", "heparin", "5 mg", "", "Anna Reyes"]
    assert names_in(["Hello.", "Anna Reyes had heparin 5 mg."], "en", scripted_ollama.settings) == [
        "Anna Reyes"
    ]


def test_a_korean_name_is_found_before_a_particle_or_a_title(scripted_ollama):
    scripted_ollama.names = ["김민수", "박서연"]
    assert names_in(["김민수가 박서연님과 옴"], "ko", scripted_ollama.settings) == ["김민수", "박서연"]


def test_a_cut_answer_is_not_taken_for_a_whole_one(scripted_ollama):
    scripted_ollama.replies = [Reply({"names": []}, "length")]
    with pytest.raises(WardnoteError, match="cut short"):
        names_in(["Anna"], "en", scripted_ollama.settings)


@pytest.mark.parametrize("separator", [", ", "\n"])
def test_a_full_list_is_asked_again_in_halves(scripted_ollama, separator):
    names = [f"{first}{last}" for first in ("Bal", "Cor", "Dun", "Fen") for last in "abcdefghij"]
    scripted_ollama.replies = [Reply({"names": each}) for each in (names[:30], names[:20], names[20:])]
    assert names_in(separator.join(names).splitlines(), "en", scripted_ollama.settings) == names
    whole, first, second = ("".join(each["texts"]) for each in scripted_ollama.data)
    assert first and second and first + second == whole


def test_a_list_that_is_always_full_is_a_failure(scripted_ollama):
    scripted_ollama.names = ["Anna"] * 30
    with pytest.raises(WardnoteError, match="more names"):
        names_in(["Anna slept. " * 300], "en", scripted_ollama.settings)
    assert len(scripted_ollama.chats) < 10
