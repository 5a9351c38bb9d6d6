"""The one place where a user's file becomes text."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

from wardnote.errors import WardnoteError

LARGEST_FILE_MB = 200
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20
# What Notepad and Excel write in the countries served.
_ENCODINGS = ["utf_8", "utf_16", "euc_kr", "cp949", "cp1252"]
# Other text is hardly ever valid in these, so they outrank the library's guess, which errs on short files.
# EUC-KR is the part of CP949 that holds the common syllables.
_STRICT = ["utf_8", "euc_kr"]
# A vowel and a tone mark in Windows-1258. The other code pages would read them, as wrong letters.
_VIETNAMESE_TONE = re.compile(rb"[aeiouyAEIOUY\xe2\xe3\xea\xf4\xf5\xfd][\xcc\xd2\xde\xec\xf2]")


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise WardnoteError(f"{path} is a folder. Choose a file in it.")
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise WardnoteError(f"{path.name} is larger than {LARGEST_FILE_MB} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise WardnoteError(f"{path.name} cannot be read: {error.strerror}.") from error


def read_text(path: Path) -> str:
    """Composed, and with plain line ends."""
    readings = charset_normalizer.from_bytes(read_bytes(path), cp_isolation=_ENCODINGS, threshold=1)
    certain = (each for name in _STRICT for each in readings if name in each.could_be_from_charset)
    text = next(certain, readings.best())
    if text is None or "\0" in str(text):
        raise WardnoteError(f"{path.name} is not a text file. Save it as UTF-8.")
    if not any(name.startswith("utf") for name in text.could_be_from_charset) and _VIETNAMESE_TONE.search(
        text.raw
    ):
        raise WardnoteError(f"{path.name} seems to be in an old Vietnamese encoding. Save it as UTF-8.")
    return unicodedata.normalize("NFC", str(text)).replace("\r\n", "\n").replace("\r", "\n")
