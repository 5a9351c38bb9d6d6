"""Group a window's words into passages of about a sentence, marked with what the recogniser doubts."""

from itertools import accumulate

from wardnote.note.transcript import Mark, Passage, Utterance, Word
from wardnote.speech.gaps import missed_speech
from wardnote.speech.window import Window
from wardnote.speech.words import HeardWord, is_unsure_scrap

_SENTENCE_ENDS = tuple(".?!。…")
_TITLES = ("dr.", "mr.", "mrs.", "ms.", "st.", "m.", "mme.", "pr.", "bs.", "vs.")
_PAUSE_BETWEEN_PASSAGES_S = 1.5
_SHORTEST_MISSED_S = 1.0
_SHORTEST_WORD_S = 0.25


def passages_of(words: list[HeardWord], window: Window, other_language: str | None) -> list[Passage]:
    passages = [
        _passage(sentence, window, other_language, sentence == words) for sentence in _sentences(words)
    ]
    shortest_s = _SHORTEST_MISSED_S if words else _SHORTEST_WORD_S
    for start_s, end_s in missed_speech(words, window.speech_s(), shortest_s):
        utterance = Utterance("", window.in_recording(start_s), window.in_recording(end_s))
        mark = Mark(0, 0, "no-text", "Speech was heard here, but no words were recognised.", doubtful=True)
        passages.append(Passage(utterance, marks=(mark,)))
    return sorted(passages, key=lambda passage: passage.utterance.start_s or 0)


def _sentences(words: list[HeardWord]) -> list[list[HeardWord]]:
    sentences: list[list[HeardWord]] = []
    for word in words:
        if not sentences or _ends_sentence(sentences[-1][-1], word):
            sentences.append([])
        sentences[-1].append(word)
    return sentences


def _ends_sentence(word: HeardWord, following: HeardWord) -> bool:
    if not following.letters:  # French sets its question marks apart.
        return False
    if following.start_s - word.end_s >= _PAUSE_BETWEEN_PASSAGES_S:
        return True
    abbreviated = word.text.casefold() in _TITLES or following.text[0].islower()
    return word.text.endswith(_SENTENCE_ENDS) and not abbreviated


def _passage(
    sentence: list[HeardWord], window: Window, other_language: str | None, is_alone: bool
) -> Passage:
    text = " ".join(word.text for word in sentence)
    offsets = accumulate((len(word.text) + 1 for word in sentence), initial=0)
    words, marks = [], []
    for start, word in zip(offsets, sentence, strict=False):
        end = start + len(word.text)
        times = window.in_recording(word.start_s), window.in_recording(word.end_s)
        words.append(Word(start, end, *times, round(word.confidence, 3)))
        if word.trimmed:
            reason = "The recogniser repeated words here that do not seem to have been said again."
            marks.append(Mark(end, end, "repeat", reason, doubtful=True, options=(word.trimmed,)))
    if is_alone and is_unsure_scrap(sentence):
        marks.append(Mark(0, len(text), "lone-word", "A word on its own, not heard clearly.", doubtful=True))
    if other_language:
        reason = f"This sounds like another language ({other_language}), so the text may be wrong."
        marks.insert(0, Mark(0, len(text), "other-language", reason, doubtful=True))
    return Passage(Utterance(text, words[0].start_s, words[-1].end_s, tuple(words)), marks=tuple(marks))
