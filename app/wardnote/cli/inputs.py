"""Reads the texts that `correct` takes: plain text, JSON Lines, WhisperX JSON, SRT and VTT."""

import html
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from wardnote.errors import WardnoteError
from wardnote.jsonlines import SUFFIXES, decoded, is_json_lines, numbered_lines
from wardnote.note.length import check_length
from wardnote.note.transcript import Utterance, tidy
from wardnote.textfiles import read_text

_SUBTITLES, _PLAIN = (".srt", ".vtt"), (".txt", ".md", "")
_SPEAKER = re.compile(r"<v(?:\.\w+)* ([^>]+)>|\[(SPEAKER_\d+)\]: ?")
_VTT_CUE = re.compile(r"^.*-->.*(?:\n(?!.*-->).*\S.*)*", re.MULTILINE)
_STYLING = re.compile(r"</?(?:[biuv]|c(?:\.\w+)*|font[^>]*)>|<[\d:.]+>|\{\\[^}]*\}")


class Note(NamedTuple):
    id: str | int
    turns: list[Utterance]


class _Turn(msgspec.Struct):
    text: str
    speaker: str | int | None = None
    start: float | None = None
    end: float | None = None


class _Record(msgspec.Struct):
    id: str | int | None = None
    text: str | None = None
    turns: list[_Turn] | None = None
    segments: list[_Turn] | None = None  # WhisperX's name for turns.


def read_notes(path: Path) -> Iterator[Note | WardnoteError]:
    """A bad line of JSON Lines is given as its error, so that the lines after it are still read."""
    suffix = path.suffix.lower()
    if suffix not in (*SUFFIXES, *_SUBTITLES, *_PLAIN) and path.is_file():
        raise WardnoteError(
            f"{path.name} is not .txt, .jsonl, .json, .srt or .vtt. For audio, use transcribe."
        )
    text = read_text(path)
    if not text.strip():
        raise WardnoteError(f"{path.name} is empty.")
    if suffix in SUFFIXES and is_json_lines(text, path):
        for number, line in numbered_lines(text):
            try:
                yield from _from_json(line, f"{path.name}, line {number}", number)
            except WardnoteError as error:
                yield error
    elif suffix in SUFFIXES:
        yield from _from_json(text, path.name, path.stem)
    elif suffix in _SUBTITLES:
        yield _note(path.stem, _cues(text, path), path.name)
    else:
        yield _note(path.stem, [_Turn(text.strip())], path.name)


def _from_json(text: str, place: str, default_id: str | int) -> Iterator[Note]:
    found: _Record | list[_Record] = decoded(text, place, _Record | list[_Record])
    records = found if isinstance(found, list) else [found]
    for number, record in enumerate(records, 1):
        turns = record.turns or [
            msgspec.structs.replace(s, text=s.text.strip()) for s in record.segments or ()
        ]
        if not turns and record.text is None and record.turns is None and record.segments is None:
            raise WardnoteError(f'{place}: there is no "text", "turns" or "segments".')
        if not turns and record.text is not None:
            turns = [_Turn(record.text)]
        own_id = default_id if len(records) == 1 else f"{default_id}-{number}"
        yield _note(own_id if record.id is None else record.id, turns, place)


def _cues(text: str, path: Path) -> list[_Turn]:
    import pysubs2

    # pysubs2 takes VTT's comments and cue names for speech, and a number on a cue's last line for the
    # next cue's index. So it gets only the cues, each followed by an index to throw away.
    cues = _VTT_CUE.findall(text) if path.suffix.lower() == ".vtt" else [text]
    text = "".join(f"{cue}\n\n0\n" for cue in cues)
    turns = []
    for cue in pysubs2.SSAFile.from_string(text, path.suffix.lower()[1:], keep_html_tags=True):
        speaker = _SPEAKER.match(cue.text)
        words = _STYLING.sub("", cue.text[speaker.end() if speaker else 0 :]).replace(r"\N", " ")
        name = speaker and (speaker[1] or speaker[2])
        turns.append(_Turn(tidy(html.unescape(words)), name or None, cue.start / 1000, cue.end / 1000))
    if not turns:
        raise WardnoteError(f"{path.name} holds no subtitles.")
    return turns


def _note(note_id: str | int, turns: list[_Turn], place: str) -> Note:
    check_length(sum(len(turn.text) for turn in turns), place)
    utterances = [
        Utterance(
            # Text pasted from a web page has no-break spaces, across which no term would match.
            unicodedata.normalize("NFC", turn.text).replace("\N{NO-BREAK SPACE}", " "),
            turn.start,
            turn.end,
            speaker="A" if turn.speaker is None else str(turn.speaker),
        )
        for turn in turns
    ]
    return Note(note_id, utterances)
