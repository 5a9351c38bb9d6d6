"""Looks for a patient's words and voice in files, as someone without the key would."""

import json
import os
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import numpy as np

from wardnote.audio import Samples

# More than the four letters, which would turn up by chance in a few megabytes of ciphertext.
_HEADERS = {"FLAC": b"fLaC\0\0\0\x22", "RIFF": b"WAVEfmt ", "Ogg": b"OggS\0\x02"}
_TOP_BIT = bytes(byte >> 7 for byte in range(256))
_SNIPPET, _SNIPPETS = 160, 12


class Scanner:
    def __init__(self, markers: Iterable[str] = ()) -> None:
        self._words: dict[bytes, str] = {}
        self._sounds: list[bytes] = []
        for marker in markers:
            self.look_for(marker)

    def look_for(self, marker: str) -> None:
        escaped = json.dumps(marker)[1:-1], quote(marker)
        for form in (marker, unicodedata.normalize("NFD", marker), *escaped):
            for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                self._words[form.encode(encoding).lower()] = marker

    def listen_for(self, samples: Samples) -> None:
        """By the signs of the samples, which are the same at any gain, in integers or floats."""
        snippets = samples[: len(samples) // _SNIPPET * _SNIPPET].reshape(-1, _SNIPPET)
        is_telling = (np.abs(snippets).min(1) > 1e-4) & (np.diff(snippets < 0).sum(1) >= 12)
        telling = snippets[is_telling]
        assert len(telling), "This audio is too quiet to be found again."
        self._sounds += [(each < 0).tobytes() for each in telling[:: len(telling) // _SNIPPETS + 1]]

    def in_bytes(self, content: bytes) -> set[str]:
        lowered, signs = content.lower(), content.translate(_TOP_BIT)
        found = {marker for needle, marker in self._words.items() if needle in lowered}
        found |= {name for name, header in _HEADERS.items() if header in content}
        lanes = [signs[offset::width] for width in (2, 4) for offset in range(width)]
        return found | {"samples" for lane in lanes for sound in self._sounds if sound in lane}

    def under(self, folder: Path) -> dict[str, set[str]]:
        """What leaks, by file. Names count, and so do files that are deleted but still open."""
        found = {}
        for name, path in (*((str(path), path) for path in folder.rglob("*")), *_nameless(folder)):
            found[name] = self.in_bytes(os.fsencode(os.path.relpath(name, folder)))
            with suppress(FileNotFoundError):
                found[name] |= self.in_bytes(path.read_bytes()) if path.is_file() else set()
        return {name: leaks for name, leaks in found.items() if leaks}


def _nameless(folder: Path) -> Iterator[tuple[str, Path]]:
    for descriptor in Path("/proc/self/fd").glob("*"):
        with suppress(OSError):
            name = str(descriptor.readlink())
            if name.startswith(str(folder)) and name.endswith(" (deleted)"):
                yield name, descriptor
