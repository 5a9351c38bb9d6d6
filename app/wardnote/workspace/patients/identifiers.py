"""A patient's ID, whatever the keyboard, the scanner or the spreadsheet made of it."""

import re
import unicodedata

from wardnote.note.transcript import tidy

# A scanner presses keys, so a Korean input method or a French layout changes what it types.
_KOREAN_KEYS = {
    0x1100: "r r s e e f a q q t t d w w c z x v g",
    0x1161: "k o i o j p u p h hk ho hl y n nj np nl b m ml l",
    0x11A8: "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g",
}
_FROM_KOREAN = {
    first + at: key for first, keys in _KOREAN_KEYS.items() for at, key in enumerate(keys.split())
}
_FROM_FRENCH = str.maketrans("&é\"'(-è_çà)AQZW?", "1234567890-QAWZM")
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")


def plain_id(typed: str) -> str:
    """Full-width digits become ordinary ones, and invisible characters go. Leading zeros stay."""
    seen = (c for c in unicodedata.normalize("NFKC", tidy(typed)) if unicodedata.category(c)[0] != "C")
    return tidy("".join(seen).translate(_DASHES))


def readings(typed: str) -> list[str]:
    """The ID as it stands, then as the same keys read without an input method or a French layout."""
    plain = plain_id(typed)
    found = [plain]
    if has_korean(plain):
        found.append(unicodedata.normalize("NFD", plain).translate(_FROM_KOREAN))
    elif is_french_row(plain):
        found.append(plain.translate(_FROM_FRENCH))
    return found


def scanned_id(typed: str) -> str:
    """The ID that these keys spell, or "" if they are no ID. An input method leaves no case to go by."""
    plain, *others = readings(typed)
    identifier = others[0].upper() if others else plain
    return identifier if re.fullmatch(r"\S*\d\S*", identifier) else ""


def has_korean(identifier: str) -> bool:
    return bool(re.search("[가-힣\u1100-\u11ff]", identifier))


def is_french_row(identifier: str) -> bool:
    """Whether these are the keys for digits on a French keyboard, pressed without Shift."""
    return bool(re.fullmatch(r"[A-Z?)]*[&é\"'(\-è_çà)]{3,}", identifier))


def is_garbled(identifier: str) -> bool:
    return bool(re.search("[\u1100-\u11ff]", identifier)) or is_french_row(identifier)
