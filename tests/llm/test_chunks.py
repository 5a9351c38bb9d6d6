import pytest

from wardnote.language import LANGUAGES
from wardnote.llm.advice import advise
from wardnote.llm.chunks import MOST_DATA_BYTES, MOST_PROMPT_BYTES, chunked
from wardnote.llm.prompts import prompts_for
from wardnote.note.line import Line
from wardnote.note.speakers import Said
from wardnote.note.transcript import Utterance


def test_a_chunk_has_at_most_500_turns():
    assert [len(chunk) for chunk in chunked("a" * 1200, str)] == [500, 500, 200]


def test_every_turn_of_a_long_conversation_is_read(scripted_ollama):
    turns = [Said("AB"[number % 2], f"네 {number}") for number in range(1200)]
    lines = [Line(Utterance(turn.text)) for turn in turns]
    assert not any(each.notice for each in advise(lines, turns, {}, "ko", scripted_ollama.settings))
    for key, field in (("lines", "heard"), ("turns", "text")):
        chunks = [data[key] for data in scripted_ollama.data if key in data]
        assert {item[field] for chunk in chunks for item in chunk} == {turn.text for turn in turns}
        assert max(map(len, chunks)) <= 500


@pytest.mark.parametrize("filler", ["통증 없음 {}. ", "가{}"])
def test_a_long_line_is_split_and_never_cut(scripted_ollama, filler):
    text = "".join(map(filler.format, range(1500))) + " 세프트리악손 투여함"
    scripted_ollama.edits = [("세프트리악손", "ceftriaxone")]
    *_, last = advise([Line(Utterance(text))], None, {}, "ko", scripted_ollama.settings)
    assert "".join(line["heard"] for data in scripted_ollama.data for line in data["lines"]) == text
    assert last.edits[0][1].start == text.index("세프트리악손")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prompt_leaves_room_for_a_full_chunk(language):
    prompts = prompts_for(language)
    for text in (prompts.words, prompts.roles, prompts.names):
        assert len(text.encode()) + MOST_DATA_BYTES + 100 < MOST_PROMPT_BYTES
