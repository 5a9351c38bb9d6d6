import random
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from support.ward import PASSWORD, sign, wait_until
from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Span
from wardnote.store.audit import Wanted
from wardnote.workspace.people.accounts import sign_in

DRESSING = Entry("zorbaflex", "zorba flecks", "en")
DRUG = Entry("quelvarin", "kwell varren", "en", "drug")


def note_with(ward, entry):
    return ward.write(f"The wound was treated with {entry.heard} this morning.")


def tiers(ward, entry):
    return [edit.tier for _, edit in note_with(ward, entry).review.pending() if edit.after == entry.term]


def settle(ward):
    wait_until(lambda: not ward.workspace._store.jobs.all())


def correct(ward, entry):
    note = note_with(ward, entry)
    note.leave_the_rest_as_heard()
    note.type_over(0, Span(27, 27 + len(entry.heard)), entry.term)
    sign(note)
    settle(ward)
    return note


def test_the_queue_groups_spacings_ranks_by_use_and_a_dismissed_lesson_stays_out(ward):
    dictionary, other = ward.workspace.dictionary, Entry("mepiflon", "meppy flon", "en")
    for entry in (DRESSING, replace(DRESSING, heard="zor ba flecks"), other):
        correct(ward, entry)
    first, second = dictionary.waiting()
    assert (first.entry.term, first.typed, first.people, second.typed) == ("zorbaflex", 2, 1, 1)
    assert len(ward.workspace.reference.examples(first.entry)) == 2

    dictionary.retire([first.entry])
    correct(ward, DRESSING)
    assert [each.entry.term for each in dictionary.waiting()] == ["mepiflon"]
    assert b"zorba" not in (ward.folder / "terms.db").read_bytes()
    dictionary.bring_back(dictionary.dismissed())
    assert len(dictionary.waiting()) == 2
    assert ward.workspace.audit.events(Wanted(deeds=["changed dictionary"]))[0].detail == "brought back"


def test_a_drug_needs_a_second_person_or_with_one_account_a_later_day(ward):
    dictionary = ward.workspace.dictionary
    assert dictionary.approve([DRUG]) and dictionary.approve([DRUG])
    assert (tiers(ward, DRUG), dictionary.waiting()[0].why) == (["check"], "second approval")
    ward.workspace._store._db.run("UPDATE verdicts SET at = '2020-01-01T00:00:00+00:00'")
    ward.reopen()
    assert not ward.workspace.dictionary.approve([DRUG])
    assert tiers(ward, DRUG) == ["sure"]

    second = Entry("dravomycin", "drah vo my sin", "en", "drug")
    assert ward.workspace.dictionary.approve([second])
    ward.workspace.staff.add("Minh", PASSWORD, ["nurse", "annotator"])
    ward.workspace.close()
    ward.workspace = sign_in(ward.folder, "Minh", PASSWORD)
    assert not ward.workspace.dictionary.approve([second])
    assert tiers(ward, second) == ["sure"]


@pytest.mark.parametrize(
    "entry",
    [
        Entry("dobutamine", "dopamine", "en"),
        Entry("40", "십사", "ko"),
        Entry("Kwenby", "quenby marker", "en"),
    ],
)
def test_approval_cannot_override_the_guard_or_share_a_patients_name(ward, entry):
    with pytest.raises(WardnoteError, match="not allowed"):
        ward.workspace.dictionary.approve([DRESSING, entry])
    assert ward.workspace.dictionary.entries() == []


def test_impact_shows_the_notes_and_warns_and_an_ordinary_word_is_approved_as_ambiguous(ward):
    workspace, targin = ward.workspace, Entry("Targin", "타진", "ko")
    sign(note_with(ward, DRESSING))
    corrected = correct(ward, DRESSING)
    changes = workspace.reference.impact(DRESSING).changes
    assert [(example.has_term, edits[0].after) for example, edits in changes] == [
        (True, "zorbaflex"),
        (False, "zorbaflex"),
    ]
    assert changes[0][0].note_id == corrected.id
    assert workspace.reference.impact(targin).vetted.is_ordinary
    assert workspace.reference.vet([Entry("Foly", "폴리", "ko")])[0].collisions
    assert workspace.reference.vet([Entry("Kiminsu", "김민수", "ko")])[0].looks_like_a_name
    workspace.dictionary.approve([targin])
    assert workspace.dictionary.entries()[0].ambiguous


def test_an_entry_that_keeps_being_rejected_drops_to_check_until_it_is_approved_again(ward):
    dictionary = ward.workspace.dictionary
    dictionary.approve([DRESSING])
    for _ in range(3):
        note = note_with(ward, DRESSING)
        [(line, edit)] = note.review.pending("sure")
        note.reject(line, edit)
        sign(note)
    wait_until(lambda: [each.why for each in dictionary.waiting()] == ["rejected"])
    assert tiers(ward, DRESSING) == ["check"]
    assert ward.workspace.reference.record(DRESSING).accept_rate == 0
    assert len(ward.workspace.reference.touched(DRESSING)) == 3
    dictionary.approve([DRESSING])
    assert (tiers(ward, DRESSING), dictionary.waiting()) == (["sure"], [])


def test_a_shipped_entry_can_be_respelt_or_retired_and_rollback_restores_it(ward):
    dictionary, reference = ward.workspace.dictionary, ward.workspace.reference

    def proposed():
        return [edit.after for edit in reference.try_sentence("네뷸라이저 시행함", "ko").edits]

    shipped = reference.search("네뷸라이저")[0]
    dictionary.save([replace(shipped, term="nebuliser")], replaces=[shipped])
    assert proposed() == ["nebuliser"]
    dictionary.retire(reference.search("네뷸라이저", scope="ward"))
    assert proposed() == []
    later, earlier = dictionary.history()
    with pytest.raises(WardnoteError, match="later change"):
        dictionary.roll_back(earlier)
    dictionary.roll_back(later)
    dictionary.roll_back(earlier)
    assert (proposed(), dictionary.entries()) == (["nebulizer"], [])


def test_reviving_a_retired_row_in_terms_db_forges_nothing(ward):
    ward.workspace.dictionary.approve([DRESSING])
    ward.workspace.dictionary.retire([DRESSING])
    with closing(sqlite3.connect(ward.folder / "terms.db")) as db, db:
        db.execute("UPDATE entries SET trust = 'approved'")
    ward.reopen()
    assert tiers(ward, DRESSING) == ["check"]


def test_search_finds_a_term_by_part_by_heard_form_and_by_sound(ward):
    ward.workspace.dictionary.save([replace(DRESSING, language="")])
    for query in ("BAFLE", "zorba fl", "조르바플렉스"):
        assert "zorbaflex" in [entry.term for entry in ward.workspace.reference.search(query)]


@settings(derandomize=True, deadline=None, max_examples=15, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(st.sampled_from(["approve", "retire"]), st.sampled_from([DRESSING, DRUG])), max_size=5)
)
def test_rolling_every_change_back_passes_through_each_earlier_state(ward, steps):
    dictionary, states = ward.workspace.dictionary, []
    for action, entry in steps:
        states.append(set(dictionary.entries()))
        getattr(dictionary, action)([entry])
    for change in dictionary.history()[: len(steps)]:
        dictionary.roll_back(change)
        assert set(dictionary.entries()) == states.pop()


def test_the_book_and_the_search_after_any_changes_are_as_if_read_afresh(ward):
    dictionary, reference, standing = (
        ward.workspace.dictionary,
        ward.workspace.reference,
        ward.workspace.station.standing,
    )
    shipped, rng = reference.search("네뷸라이저", by_sound=False)[0], random.Random(0)
    lesson = Entry("mepiflon", "meppy flon", "en", trust="learned")
    entries = [DRESSING, replace(DRESSING, heard="zor ba flecks"), DRUG, Entry("zorbamycin"), shipped, lesson]
    for _ in range(30):
        rng.choice([dictionary.approve, dictionary.retire])(rng.sample(entries, rng.randint(1, 2)))
        kept = standing.book()
        standing.forget()
        assert kept == standing.book()
        assert set(reference.search("", scope="ward") + reference.search("", scope="retired")) == set(
            kept.entries
        )
        same = [e for e in reference.search(shipped.heard, by_sound=False) if e.pair == shipped.pair]
        assert same == [kept.stored.get(shipped.pair, shipped)]
