from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.export.proposal import Proposal, as_json
from wardnote.export.text import note_text
from wardnote.note.review import Review, choose
from wardnote.note.rows import (
    Attributed,
    Consented,
    Decided,
    Heard,
    Proposed,
    Reassigned,
    Redone,
    RolesConfirmed,
    RolesSuggested,
    Started,
    Undone,
)
from wardnote.note.speakers import Part, Voice
from wardnote.note.transcript import Edit, Passage, Span, Utterance
from wardnote.note.turns import given_to

TEXT = "Any pain? Only war faring now."
DRUG = Edit(15, 25, "war faring", "warfarin", "sound")
SPLIT = Attributed({0: (Voice(0, "A"), Voice(10, "B"))})


def conversation(*rows):
    return Review([Started("en"), Consented(), Heard(0, Passage(Utterance(TEXT), (DRUG,))), *rows])


def test_a_speaker_can_change_in_mid_line_and_turns_are_headed_by_roles():
    review = conversation(
        SPLIT, RolesSuggested({"A": "clinician"}), RolesConfirmed({"B": Part("relative", "Son", True)})
    )
    assert note_text(review) == "Clinician: Any pain?\nSon: Only war faring now."
    assert [part.confirmed for part in review.cast.values()] == [False, True]


def test_a_machine_never_overrules_a_persons_speakers_or_roles():
    review = conversation(SPLIT)
    review.apply(Reassigned(given_to(review.lines, review.turns[1].spans, "A")))
    review.apply(RolesConfirmed({"A": Part("patient", confirmed=True)}))
    review.apply(SPLIT)
    review.apply(RolesSuggested({"A": "clinician"}))
    assert note_text(review) == f"Patient: {TEXT}"
    review.apply(Undone())
    review.apply(Undone())
    assert note_text(review) == "Clinician: Any pain?\nSpeaker B: Only war faring now."


def test_a_late_result_survives_undo_and_redo_unless_it_touches_decided_text():
    review = conversation(Decided((choose(0, DRUG, "warfarin"),)), SPLIT)
    review.apply(Proposed(0, Edit(4, 8, "pain", "pane", "llm")))
    review.apply(Proposed(0, Edit(19, 25, "faring", "fairing", "llm")))
    for row in (Undone(), Redone()):
        review.apply(row)
        assert [edit.after for _, edit in review.pending() if edit.source == "llm"] == ["pane"]
        assert len(review.turns) == 2


def test_a_late_rival_becomes_an_alternative():
    review = conversation(Proposed(0, Edit(19, 25, "faring", "fairing", "llm")))
    assert [edit.choices for _, edit in review.pending()] == [("warfarin", "war fairing")]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from([0, 4, 10, 15, 19, 26]), st.integers(1, 3), st.sampled_from("ABC")),
        max_size=5,
    )
)
def test_reassigning_never_changes_the_words_or_breaks_an_edit(moves):
    review, starts = conversation(), [0, 4, 10, 15, 19, 26, 30, 30, 30]
    for start, words, speaker in moves:
        span = Span(start, starts[starts.index(start) + words])
        review.apply(Reassigned(given_to(review.lines, [(0, span)], speaker)))
    assert review.text.split() == TEXT.split()
    result = as_json(Proposal("x", review, review.turns))
    [edit] = result["edits"]
    assert result["raw"][edit["start"] : edit["end"]] == "war faring"
    assert result["text"].split() == TEXT.replace("war faring", "warfarin").split()
