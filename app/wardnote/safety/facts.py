"""The small words that a note's meaning hangs on: negations, sides, routes and times."""

import re
from functools import cache

from wardnote.language import Language

# English words and abbreviations that turn up in the charts of every language.
_EVERYWHERE = (
    r"(?<![A-Za-zÀ-ỹ])(?:(?i:no|not|never|without|left|right|both|negative|positive|non|bid|tid|qid|qod|qd|prn|stat|npo)"
    r"|IV|IM|SC|SQ|SL|PO|PR|IT|ID|HS|AC|PC|OD|OS|OU|[LR]t|[LR][UL][QL]|[qQ]\d+h?)(?![A-Za-zÀ-ỹ])"
    r"|(?<!\S)[-−](?=\d)"  # A dash that touches a number is a minus.
)
# Parts of terms that reverse or redirect the meaning, yet sound much alike.
OPPOSITES = (
    ("hyper", "hypo"),
    ("tachy", "brady"),
    ("inter", "intra"),
    ("intub", "extub"),
    ("micro", "macro"),
    ("abduct", "adduct"),
    ("ectomy", "ostomy"),
    ("ectomy", "otomy"),
    ("ostomy", "otomy"),
)
NEGATING_PREFIXES = ("a", "an", "in", "im", "un", "non", "dis", "de", "ab", "ir")


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    return re.compile(f"{_EVERYWHERE}|(?i:{language.negations}|{language.sides}|{language.routes_and_times})")


def fact_words(text: str, language: Language) -> list[re.Match[str]]:
    return list(_pattern(language).finditer(text))


def opposites_of(term: str) -> list[str]:
    lower = term.lower()
    return [
        lower.replace(one, other) for pair in OPPOSITES for one, other in (pair, pair[::-1]) if one in lower
    ]
