"""Text as a search compares it, in any mix of languages.

Korean is cut into overlapping pairs of syllables, so that a word is found before a particle and inside a
compound. Other words lose their case and accents, and are found by their beginning.
"""

import re
import unicodedata

from wardnote.language.hangul import is_hangul

# Letters that have no decomposition.
_PLAIN = str.maketrans({"đ": "d", "ð": "d", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "ı": "i"})
# A loose Korean letter is a syllable that is still being typed.
_RUN = re.compile(r"[가-힣]+|\d+|[^\W\d_가-힣\u1100-\u11ff]+")
_ENDING = re.compile(
    "(?:에서|에게|께서|한테|으?로|부터|까지|보다|처럼|마다|이?랑|[에와과])?[이가은는을를도만의]?$"
    "|(?:함|됨|하였음|했음|되었음|했다|하다|하고|하여|합니다|했습니다|입니다)$"
)
_AFTER_CONSONANT, _AFTER_VOWEL = "이은을에", "가는를에"


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def tokens(text: str) -> list[str]:
    return [token for run in _RUN.findall(fold(text)) for token in _tokens_of(run)]


def phrases(query: str) -> list[list[tuple[list[str], bool]]]:
    """For each word of a query, the ways in which it may stand in a text.

    A way is a row of tokens, and whether the last may be only the beginning of one.
    """
    return [_ways(runs) for word in fold(query).split() if (runs := _RUN.findall(word))]


def _tokens_of(run: str) -> list[str]:
    """The last syllable stands alone too, so that every syllable begins a token."""
    return [run[at : at + 2] for at in range(len(run))] if is_hangul(run) else [run]


def _ways(runs: list[str]) -> list[tuple[list[str], bool]]:
    *earlier, last = runs
    head = [token for run in earlier for token in _tokens_of(run)]
    if not is_hangul(last):
        return [([*head, last], True)]
    stem = _ENDING.sub("", last, count=1)
    if head and not stem:
        return [(head, False)]
    if len(last) == 1:
        return [([*head, last], True)]
    if len(stem) > 1 or (head and stem):
        return [(head + (_tokens_of(stem)[:-1] or [stem]), len(stem) == 1)]
    ways = [(head + _tokens_of(last)[:-1], False)]
    # One syllable is too little to look for everywhere: 열이 is 열 with a particle, but 증가 is not 증.
    particles = _AFTER_CONSONANT if (ord(last[0]) - ord("가")) % 28 else _AFTER_VOWEL
    if last[1:] in particles:
        ways += [([last[0] + particle], False) for particle in ("", *particles, "도")]
    return ways
