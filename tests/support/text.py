"""Correcting a text with the real dictionaries."""

from wardnote.export.proposal import worded
from wardnote.note.line import Line
from wardnote.note.transcript import Utterance
from wardnote.pipeline import Context, Pipeline


def passage_for(text, language, entries=(), names=()):
    pipeline = Pipeline()
    pipeline.teach(entries)
    return pipeline.correct([Utterance(text)], Context(language, names))[0]


def corrected(text, language, entries=()):
    return worded(Line.of(passage_for(text, language, entries)))


def marked(passage, kind):
    return [passage.utterance.text[mark.start : mark.end] for mark in passage.marks if mark.kind == kind]
