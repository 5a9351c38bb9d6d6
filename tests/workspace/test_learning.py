from support.ward import sign, wait_until
from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Span
from wardnote.store.terms import Revision, Terms, entries_at_face_value

# A made-up dressing, which no dictionary can spell.
HEARD, TERM = "zorba flecks", "zorbaflex"
TEXT = f"The wound was covered with {HEARD} this morning."


def proposals(note) -> list[tuple[str, str]]:
    note.catch_up()
    return [(edit.after, edit.tier) for _, edit in note.review.pending() if edit.after == TERM]


def test_a_correction_reaches_the_next_note_and_the_drafts_and_approval_makes_it_sure(ward):
    draft, first = ward.write(TEXT), ward.write(TEXT)
    first.leave_the_rest_as_heard()
    first.type_over(0, Span(TEXT.index(HEARD), TEXT.index(" this")), TERM)
    sign(first)
    assert proposals(ward.write(TEXT)) == [(TERM, "check")]
    wait_until(lambda: proposals(draft) == [(TERM, "check")])
    assert entries_at_face_value(ward.folder) == []

    [waiting] = ward.workspace.dictionary.waiting()
    ward.workspace.dictionary.approve([waiting.entry])
    assert [(entry.heard, entry.term) for entry in entries_at_face_value(ward.folder)] == [(HEARD, TERM)]
    assert ward.workspace.dictionary.waiting() == []
    assert proposals(ward.write(TEXT)) == [(TERM, "sure")]


def test_a_row_forged_in_terms_db_is_only_check(ward):
    terms = Terms(ward.folder)
    terms.change([Revision(None, Entry(TERM, HEARD, "en"))], "approved", "Somebody")
    terms.close()
    ward.reopen()
    assert proposals(ward.write(TEXT)) == [(TERM, "check")]
