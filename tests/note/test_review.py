from itertools import pairwise

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.note.keystrokes import change_for
from wardnote.note.review import Review, choose
from wardnote.note.rows import Acknowledged, Decided, Heard, Redone, Row, Signed, Started, Typed, Undone
from wardnote.note.transcript import Edit, Mark, Passage, Span, Utterance

TUBE = Edit(0, 3, "엘튜브", "L-tube", "dictionary", tier="sure")
SUCTION = Edit(9, 11, "석션", "suction", "sound", alternatives=("section",))
PASSAGE = Passage(Utterance("엘튜브를 빼고서 석션함"), (TUBE, SUCTION))


def opened(passage=PASSAGE):
    return Review([Started("ko"), Heard(0, passage)])


def type_in(review, start, end, text):
    change, caret = change_for(review.lines[0], 0, Span(start, end), text)
    review.apply(Typed((change,)))
    return caret


def test_a_pending_edit_shows_both_halves_and_reads_as_heard():
    review = opened()
    assert review.lines[0].shown == "엘튜브L-tube를 빼고서 석션suction함"
    assert review.text == "엘튜브를 빼고서 석션함"


def test_decisions_change_the_text_and_can_be_undone_and_redone():
    review = opened()
    review.apply(Decided((choose(0, TUBE, "L-tube"), choose(0, SUCTION, None))))
    assert (review.text, list(review.pending())) == ("L-tube를 빼고서 석션함", [])
    review.apply(Undone())
    assert len(list(review.pending())) == 2
    review.apply(Redone())
    assert review.text == "L-tube를 빼고서 석션함"


def test_typing_in_the_proposal_decides_for_the_proposal():
    review = opened()
    assert type_in(review, 3, 4, "T") == 1
    assert review.text == "T-tube를 빼고서 석션함"
    assert [edit for _, edit in review.pending()] == [SUCTION]


def test_typing_in_the_heard_half_decides_for_what_was_heard():
    review = opened()
    type_in(review, 0, 1, "티")
    assert review.lines[0].shown.startswith("티튜브를")


def test_deleting_a_whole_half_keeps_the_other():
    review = opened()
    type_in(review, 0, 3, "")
    assert review.text.startswith("L-tube를")


def test_typing_beside_a_pending_edit_leaves_it_pending():
    review = opened()
    type_in(review, 0, 0, "새 ")
    assert len(list(review.pending())) == 2


def test_undo_takes_back_a_word_at_a_time():
    review = opened(Passage(Utterance("Seen")))
    caret = 4
    for key in " by night":
        caret = type_in(review, caret, caret, key)
    review.apply(Undone())
    assert review.text == "Seen by"


def test_a_keystroke_stores_only_itself():
    review = opened(Passage(Utterance("Seen")))
    type_in(review, 4, 4, " a long passage")
    change, _ = change_for(review.lines[0], 0, Span(11, 11), "!")
    assert change.text == "!"


def test_a_result_delivered_twice_is_harmless():
    review = opened()
    review.apply(Heard(0, PASSAGE))
    assert len(review.lines) == 1


def test_nothing_changes_a_signed_note():
    review = opened(Passage(Utterance("Stable.")))
    review.apply(Signed(review.text))
    type_in(review, 0, 6, "Worse")
    review.apply(Heard(1, PASSAGE))
    review.apply(Started("fr"))
    assert [line.text for line in review.lines] == [review.text] == ["Stable."]


def test_a_doubt_clears_when_acknowledged_or_retyped_but_not_when_an_edit_is_accepted():
    doubt = Mark(0, 3, "drug", "unclear", doubtful=True)
    review = opened(Passage(PASSAGE.utterance, (TUBE,), (doubt,)))
    review.apply(Decided((choose(0, TUBE, "L-tube"),)))
    assert list(review.doubts()) == [(0, 0)]
    review.apply(Acknowledged(0, 0))
    assert not list(review.doubts())
    review.apply(Undone())
    type_in(review, 0, 1, "T")
    assert not list(review.doubts())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_replaying_the_rows_gives_the_text_that_was_typed_and_decided(data):
    rows = [Started("ko"), Heard(0, PASSAGE)]
    review = Review(rows)
    for _ in range(data.draw(st.integers(1, 12))):
        line = review.lines[0]
        kind = data.draw(st.sampled_from(["type", "type", "decide", "undo", "redo"]))
        if kind == "type":
            start = data.draw(st.integers(0, len(line.shown)))
            end = data.draw(st.integers(start, min(len(line.shown), start + 8)))
            text = data.draw(st.text("a가😀 ", max_size=3))
            change, caret = change_for(line, 0, Span(start, end), text)
            row = Typed((change,))
        elif kind == "decide":
            edit = data.draw(st.sampled_from(PASSAGE.edits))
            row = Decided((choose(0, edit, data.draw(st.sampled_from([None, *edit.choices]))),))
        else:
            row = Undone() if kind == "undo" else Redone()
        rows.append(row)
        review.apply(row)
        after = review.lines[0]
        if kind == "type":
            assert after.shown[caret - len(text) : caret] == text
            if after.pending == line.pending:
                assert after.shown == line.shown[:start] + text + line.shown[end:]
        spans = [standing.edit for standing in after.standings]
        assert all(a.end <= b.start for a, b in pairwise(spans))

    stored = msgspec.json.decode(msgspec.json.encode(rows), type=list[Row])
    assert Review(stored).lines == review.lines
    while review.can_undo:
        review.apply(Undone())
    assert review.lines == opened().lines
