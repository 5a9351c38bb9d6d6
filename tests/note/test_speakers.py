from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.conversation import attribution
from wardnote.export.proposal import Proposal, as_json
from wardnote.export.text import note_text
from wardnote.note.review import Review, choose
from wardnote.note.rows import (
    Attributed,
    Consented,
    Decided,
    Heard,
    Moved,
    Proposed,
    Reassigned,
    Redone,
    RolesConfirmed,
    RolesSuggested,
    Started,
    Undone,
)
from wardnote.note.speakers import Part, Voice
from wardnote.note.transcript import Edit, Passage, Span, Utterance, Word
from wardnote.note.turns import given_to
from wardnote.speakers.diarizer import Segment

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


def test_a_rival_of_two_edits_keeps_their_joint_reading_and_never_displaces_a_sure_one():
    def choices(tier):
        edits = Edit(0, 2, "폴리", "Foley", "sound", tier=tier), Edit(3, 6, "카테터", "catheter", "sound")
        review = Review([Started("ko"), Heard(0, Passage(Utterance("폴리 카테터 제거"), edits))])
        review.apply(Proposed(0, Edit(0, 6, "폴리 카테터", "Folly catheter", "llm")))
        return [edit.choices for _, edit in review.pending()]

    assert choices("check") == [("Foley catheter", "Folly catheter")]
    assert choices("sure") == [("Foley",), ("catheter",)]


def test_a_turn_that_the_llm_moves_is_a_doubt_and_comes_too_late_once_roles_are_confirmed():
    move = Moved({0: (Voice(0, "B"),)})
    assert list(conversation(SPLIT, move, move).doubts()) == [(0, 0)]
    confirmed = conversation(SPLIT, RolesConfirmed({"A": Part("clinician", confirmed=True)}), move)
    assert [turn.speaker for turn in confirmed.turns] == ["A", "B"]


def test_people_keep_their_letters_when_more_is_dictated():
    lines = (Utterance("Yes", at, at + 1, (Word(0, 3, at, at + 1, 1),)) for at in range(5))
    review = Review([Started("en"), *(Heard(n, Passage(line)) for n, line in enumerate(lines))])
    review.apply(Attributed({0: (Voice(0, "A"),), 1: (Voice(0, "B"),)}))
    review.apply(attribution(review, [Segment(at, at + 1, who) for at, who in enumerate("BCCBA")]))
    assert [line.parts[0].speaker for line in review.lines] == list("ABBAC")


def test_a_new_speaker_inherits_no_role():
    review = conversation(SPLIT, RolesConfirmed({"A": Part("clinician", confirmed=True)}))
    review.apply(Reassigned(given_to(review.lines, review.turns[0].spans, "B")))
    assert next(review.new_speakers()) == "C"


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
