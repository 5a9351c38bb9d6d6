import pytest

from support.text import passage_for
from wardnote.note.keystrokes import change_for
from wardnote.note.review import Review, choose
from wardnote.note.rows import Decided, Heard, Started, Typed
from wardnote.note.transcript import Passage, Span, Utterance
from wardnote.pipeline import Context, Pipeline


def learned(language, text, *retypings, names=()):
    review = Review([Started(language), Heard(0, Passage(Utterance(text)))])
    for old, new in retypings:
        start = review.lines[0].shown.index(old)
        review.apply(Typed((change_for(review.lines[0], 0, Span(start, start + len(old)), new)[0],)))
    lessons = Pipeline().learn(review.lines, Context(language, names))
    return [(lesson.entry.heard, lesson.entry.term) for lesson in lessons]


def test_a_typed_term_is_learned_without_its_particle():
    assert learned("ko", "큐비락을 적용함", ("큐비락", "Cubilac")) == [("큐비락", "Cubilac")]
    assert learned("ko", "큐비락을 적용함", ("큐비락을 적용", "Cubilac를 적용")) == [("큐비락", "Cubilac")]


def test_keystrokes_in_several_places_of_one_term_make_one_lesson():
    typed = [("tro pro", "topro"), (" lol", "lol")]
    assert learned("en", "Held the metro pro lol today", *typed) == [("metro pro lol", "metoprolol")]


def test_an_accepted_match_by_sound_is_learned_but_not_a_dictionary_entry():
    passage = passage_for("메로패넴과 네뷸라이저 적용함", "ko")
    accepted = Decided(tuple(choose(0, edit, edit.after) for edit in passage.edits))
    [lesson] = Pipeline().learn(Review([Started("ko"), Heard(0, passage), accepted]).lines, Context("ko"))
    assert (lesson.entry.heard, lesson.entry.term, lesson.typed) == ("메로패넴", "meropenem", False)


@pytest.mark.parametrize(
    ("language", "text", "old", "new"),
    [
        ("en", "Gave 15 mg", "15", "50"),
        ("en", "Gave fifteen mg", "fifteen", "15"),
        ("ko", "5밀리 투여함", "밀리", "mg"),
        ("en", "Started dopamine", "dopamine", "dobutamine"),
        ("ko", "도파민 주입 중", "도파민", "dobutamine"),
        ("en", "Seen by Dr Okonko", "Okonko", "Okonkwo"),
        ("en", "Daughter Marisole called", "Marisole", "Marisol"),
        ("en", "She feels bad today", "feels bad", "reports nausea"),
        ("en", "She walk to the door", "walk", "walked"),
        ("ko", "열이 있음", "열", "fever"),
        ("fr", "Il prend le dose", "le", "la"),
        ("vi", "Vết mổ có", "có", "khô"),
        ("ko", "통증 있음", "있음", "없음"),
        ("ko", "스미스 님 퇴원함", "스미스", "Smith"),
    ],
)
def test_numbers_names_rewrites_and_swaps_are_never_learned(language, text, old, new):
    assert learned(language, text, (old, new)) == []


def test_the_patients_own_name_is_never_learned():
    assert learned("ko", "나탈리아 식사함", ("나탈리아", "Natalia"), names=("Natalia Petrova",)) == []


def test_neighbours_typed_in_one_go_are_learned_one_by_one():
    both = [("큐비락", "Cubilac"), ("석션", "suction")]
    assert learned("ko", "큐비락 석션 시행함", ("큐비락 석션", "Cubilac suction")) == both
    assert learned("ko", "큐비락과 석션 시행함", ("큐비락과 석션", "Cubilac과 suction")) == both
