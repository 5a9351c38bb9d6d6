import numpy as np

from wardnote.audio import RATE
from wardnote.note.transcript import Passage
from wardnote.speech.cuts import FRAME, Activity, Cut, frames
from wardnote.speech.passages import passages_of
from wardnote.speech.repeats import has_repetition, note_dropped_repeats, trim_loops
from wardnote.speech.window import Window
from wardnote.speech.words import HeardWord


def said(text: str, start_s: float = 0, each_s: float = 0.3) -> list[HeardWord]:
    return [
        HeardWord(word, start_s + n * each_s, start_s + (n + 1) * each_s, 0.9)
        for n, word in enumerate(text.split())
    ]


def passages(words: list[HeardWord], speech_s: float) -> list[Passage]:
    speech = np.ones(frames(speech_s), np.float32)
    samples = np.zeros(len(speech) * FRAME, np.float32)
    window = Window.of(samples, Activity(speech, speech), Cut(len(speech), ((0, len(speech)),)), start_s=100)
    assert window.length_s == len(samples) / RATE
    return passages_of(words, window, None)


def test_a_loop_without_audio_is_trimmed_and_can_be_restored() -> None:
    words = said("통증 없음.") + said("통증 없음. 통증", start_s=0.6, each_s=0.02)
    [passage] = passages(trim_loops(words), speech_s=0.7)
    assert passage.utterance.text == "통증 없음."
    [mark] = passage.marks
    assert (mark.kind, mark.start, mark.end, mark.options) == ("repeat", 6, 6, ("통증 없음. 통증",))


def test_a_repetition_that_took_time_to_say_is_kept() -> None:
    words = said("no, no, no, 1 1 1", each_s=0.15)
    assert has_repetition(words)
    assert trim_loops(words) == words


def test_a_repetition_that_a_second_reading_drops_can_be_restored() -> None:
    words = note_dropped_repeats(said("She said no, no, no."), said("She said no."))
    assert [(word.text, word.trimmed) for word in words] == [("She", ""), ("said", ""), ("no.", "no, no.")]


def test_a_word_that_only_recurs_is_not_a_repetition() -> None:
    assert not has_repetition(said("no pain and no fever"))


def test_sentences_split_at_full_stops_but_not_after_titles() -> None:
    found = passages(said("Seen by Dr. Kim. Give 2.5 mg i.v. now. Ça va ? Oui."), speech_s=4)
    texts = [passage.utterance.text for passage in found]
    assert texts == ["Seen by Dr. Kim.", "Give 2.5 mg i.v. now.", "Ça va ?", "Oui."]


def test_speech_that_gave_no_words_is_an_empty_marked_passage() -> None:
    _, missed, _ = passages(said("Drain removed.") + said("No bleeding.", start_s=4), speech_s=4.6)
    assert (missed.utterance.text, missed.utterance.start_s, missed.utterance.end_s) == ("", 100.6, 104)
    assert [mark.kind for mark in missed.marks] == ["no-text"]
