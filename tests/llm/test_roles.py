import pytest
from msgspec.structs import replace

from support.ollama import Reply
from wardnote.llm.advice import Advice, advise
from wardnote.note.line import Line
from wardnote.note.speakers import Said
from wardnote.note.transcript import Utterance

TURNS = [
    Said("A", "J'ai mal au ventre."),
    Said("B", "Depuis quand ?"),
    Said("A", "Depuis hier."),
    Said("A", "Je vais examiner votre foi."),
    Said("B", "Respirez fort."),
]
BELIEF = {"ventre": "patient", "Respirez": "clinician"}


def run(server, turns=TURNS, known=None, passes=("roles",)):
    lines = [Line(Utterance(turn.text, speaker=turn.speaker)) for turn in turns]
    return list(advise(lines, turns, known or {}, "fr", replace(server.settings, passes=passes)))


def answer(first, second):
    return Reply({"roles": {"S1": first, "S2": second}, "moves": []})


def test_each_pass_builds_on_the_last_and_repeats_nothing(scripted_ollama):
    scripted_ollama.roles, scripted_ollama.moves = BELIEF, {"examiner": "Respirez"}
    scripted_ollama.edits = [("foi", "foie")]
    first, words, *later = run(scripted_ollama, passes=("roles", "words", "roles", "words"))
    assert first == Advice(roles={"A": "patient", "B": "clinician"}, moves={3: "B"})
    assert [number for number, _ in words.edits] == [3]
    assert later == [Advice(), Advice()]
    assert scripted_ollama.data[2]["lines"][3]["role"] == "clinician"
    assert scripted_ollama.data[3]["turns"][3] == {"speaker": "S2", "text": "Je vais examiner votre foie."}


def test_only_roles_that_differ_are_given(scripted_ollama):
    scripted_ollama.roles = BELIEF
    assert run(scripted_ollama, known={"A": "patient"}) == [Advice(roles={"B": "clinician"})]


@pytest.mark.parametrize("roles", [("clinician", "patient"), ("patient", "patient")])
def test_the_same_answer_whoever_has_the_label_gives_nothing(scripted_ollama, roles):
    scripted_ollama.replies = [answer(*roles)] * 2
    assert run(scripted_ollama) == [Advice()]


def test_chunks_that_contradict_each_other_give_nothing(scripted_ollama):
    one, other = answer("patient", "clinician"), answer("clinician", "patient")
    scripted_ollama.replies = [one, other, other, one]
    turns = [Said("AB"[number % 2], f"{number} " + "mot " * 400) for number in range(4)]
    assert run(scripted_ollama, turns) == [Advice(), Advice()]


def test_a_pass_that_contradicts_an_earlier_one_gives_nothing(scripted_ollama):
    one, other = answer("patient", "clinician"), answer("clinician", "patient")
    edits = Reply({"edits": [{"heard": "foi", "replacement": "foie"}]})
    scripted_ollama.replies = [one, other, edits, other, one]
    first, _, last = run(scripted_ollama, passes=("roles", "words", "roles"))
    assert first.roles and last == Advice()


@pytest.mark.parametrize("moves", [{"examiner": "Respirez", "hier": "Respirez"}, {"Depuis": "Respirez"}])
def test_many_or_ambiguous_moves_are_dropped(scripted_ollama, moves):
    scripted_ollama.roles, scripted_ollama.moves = BELIEF, moves
    (advice,) = run(scripted_ollama)
    assert advice.roles and not advice.moves


def test_an_invented_speaker_is_an_invalid_answer(scripted_ollama):
    scripted_ollama.replies = [Reply({"roles": {"S9": "patient"}, "moves": []})]
    (advice,) = run(scripted_ollama)
    assert advice.notice and advice.unparseable == 1 and not advice.roles
