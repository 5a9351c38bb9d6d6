"""Writes a corpus: for each language, a manifest and a FLAC file for each utterance."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from wardnote.audio import Samples
from wardnote.audio.flac import to_flac
from wardnote.export.clips import Clip
from wardnote.note.transcript import Span
from wardnote.splits import Split, splits_for

MANIFEST = "manifest.jsonl"
Row = dict[str, Any]


class CorpusWriter:
    """One language's folder. Rows wait on the disk, since a split depends on every note's terms."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._plain, self._with_terms = folder / "rows.jsonl", folder / "terms.jsonl"
        (folder / "audio").mkdir(parents=True)

    def add(self, note: str, speaker: str, clip: Clip, samples: Samples) -> None:
        name = f"{note}-{clip.line:04}"
        audio = f"audio/{name}.flac"
        _write(self._folder / audio, [to_flac(samples)])
        row = {"id": name, "audio": audio, "reference": clip.reference, "heard": clip.heard}
        with self._plain.open("ab") as rows:
            rows.write(_encoded(row | {"note": note, "speaker": speaker}))

    def finish(self, terms_in: Callable[[str], list[Span]]) -> Counter[Split]:
        """Returns how many utterances each split has."""
        terms_by_note: dict[str, set[str]] = defaultdict(set)
        sizes: Counter[str] = Counter()

        def with_terms(row: Row) -> Row:
            spans = terms_in(row["reference"])
            terms = [row["reference"][span.start : span.end] for span in spans]
            terms_by_note[row["note"]].update(terms)
            sizes[row["note"]] += 1
            return row | {"terms": terms, "term_spans": [[span.start, span.end] for span in spans]}

        _write(self._with_terms, map(_encoded, map(with_terms, _taken(self._plain))))
        splits = splits_for({note: list(terms) for note, terms in terms_by_note.items()})
        rows = (row | {"split": splits[row["note"]]} for row in _taken(self._with_terms))
        _write(self._folder / MANIFEST, map(_encoded, rows))
        return Counter(splits[note] for note in sizes.elements())


def _encoded(row: Row) -> bytes:
    return f"{json.dumps(row, ensure_ascii=False)}\n".encode()


def _taken(path: Path) -> Iterator[Row]:
    with path.open("rb") as lines:
        yield from map(json.loads, lines)
    path.unlink()


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    with path.open("xb") as file:
        file.writelines(pieces)
        file.flush()
        os.fsync(file.fileno())
