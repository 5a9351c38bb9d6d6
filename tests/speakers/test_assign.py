import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from wardnote.note.speakers import Voice
from wardnote.note.transcript import Utterance, Word
from wardnote.speakers.assign import voices_of
from wardnote.speakers.diarizer import Segment, named_in_order

WORD_S = 0.4


def said(text: str, start_s: float = 0.0, word_s: float = WORD_S) -> Utterance:
    words = tuple(
        Word(*match.span(), start_s + n * word_s, start_s + (n + 1) * word_s, 1.0)
        for n, match in enumerate(re.finditer(r"\S+", text))
    )
    return Utterance(text, start_s, words[-1].end_s, words)


def turns(utterance: Utterance, *segments: tuple[float, float, str]) -> list[str]:
    [voices] = voices_of([utterance], [Segment(*segment) for segment in segments])
    ends = [*(voice.start for voice in voices[1:]), None]
    return [
        f"{v.speaker}: {utterance.text[v.start : end].strip()}" for v, end in zip(voices, ends, strict=True)
    ]


@pytest.mark.parametrize("error_s", [-0.3, 0, 0.3])
def test_a_change_near_the_end_of_a_sentence_moves_to_it(error_s):
    change_s = 3 * WORD_S + error_s
    assert turns(said("Does it hurt? Only at night."), (0, change_s, "A"), (change_s, 9, "B")) == [
        "A: Does it hurt?",
        "B: Only at night.",
    ]


def test_a_one_word_answer_keeps_its_speaker():
    found = turns(said("Any pain? No. Very good."), (0, 0.8, "A"), (0.8, 1.2, "B"), (1.2, 2, "A"))
    assert found == ["A: Any pain?", "B: No.", "A: Very good."]


def test_a_murmur_does_not_take_a_word_out_of_a_sentence():
    found = turns(said("I take it every morning"), (0, 0.8, "A"), (0.8, 1.3, "B"), (1.3, 2, "A"))
    assert found == ["A: I take it every morning"]


def test_a_clear_change_needs_no_punctuation():
    found = turns(said("어디가 제일 아프세요 왼쪽 무릎이 아파요"), (0, 1.2, "A"), (1.2, 2.4, "B"))
    assert found == ["A: 어디가 제일 아프세요", "B: 왼쪽 무릎이 아파요"]


def test_a_french_question_mark_stays_with_its_question():
    found = turns(said("Vous fumez ? Non, jamais."), (0, 0.4, "A"), (0.4, 0.75, "A"), (0.75, 2, "B"))
    assert found == ["A: Vous fumez ?", "B: Non, jamais."]


def test_words_outside_every_segment_go_to_the_nearest():
    assert turns(said("Yes.", 7), (0, 1, "A"), (8, 9, "B")) == ["B: Yes."]


def test_an_utterance_without_words_goes_by_its_own_times():
    assert turns(Utterance("Yes.", 1, 4), (0, 2, "A"), (2, 9, "B")) == ["B: Yes."]


def test_with_nothing_to_go_by_an_utterance_keeps_its_speaker():
    assert turns(Utterance("Yes.", speaker="C"), (0, 9, "B")) == ["C: Yes."]
    assert turns(said("Yes.")) == ["A: Yes."]


def test_speakers_are_named_in_order_of_first_speech_and_never_overlap():
    found = named_in_order([(2, 4, "x"), (0, 2.5, "y"), (3, 3.5, "z"), (5, 6, "y")])
    assert found == [Segment(0, 2.5, "A"), Segment(2.5, 4, "B"), Segment(5, 6, "A")]
    assert named_in_order((n, n + 1, str(n)) for n in range(28))[-1].speaker == "AB"


TEXTS = st.lists(st.sampled_from(["no", "pain.", "well,", "?", "네"]), min_size=1, max_size=9).map(" ".join)
TIMES = st.floats(0, 20)


@seed(5)
@settings(database=None, deadline=None)
@given(
    st.lists(st.builds(said, TEXTS, TIMES, st.floats(0, 1)), max_size=5),
    st.lists(st.tuples(TIMES, TIMES, st.sampled_from("xyz")), max_size=12).map(named_in_order),
)
def test_voices_are_well_formed_whatever_the_times(utterances, segments):
    found = voices_of(utterances, segments)
    for utterance, voices in zip(utterances, found, strict=True):
        starts = [voice.start for voice in voices]
        assert starts[0] == 0
        assert starts == sorted(set(starts))
        assert set(starts) <= {word.start for word in utterance.words}
        assert all(voices[n].speaker != voices[n - 1].speaker for n in range(1, len(voices)))
        assert {voice.speaker for voice in voices} <= ({segment.speaker for segment in segments} or {"A"})
        assert voices_of([utterance], segments) == [voices]
        for segment in segments:
            if segment.start_s < utterance.start_s and utterance.end_s < segment.end_s:
                assert voices == (Voice(0, segment.speaker),)
