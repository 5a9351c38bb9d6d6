"""How Hangul sounds."""

import unicodedata
from functools import cache

from wardnote.language.base import rewriter

_ONSETS = ["g", "k", "n", "d", "t", "l", "m", "b", "p", "s", "s", "", "j", "j", "c", "k", "t", "p", "h"]
_VOWELS = "a e ya ye ə e yə ye o wa we we yo u wə we wi yu Ə i i".split()
_CODAS = ["", *"kkknnntlkmlllplmpptt", "ŋ", *"ttktp", ""]
_LOAN_CODAS = {0, 1, 4, 8, 16, 17, 19, 21}  # None, or ㄱ ㄴ ㄹ ㅁ ㅂ ㅅ ㅇ.

# On decomposed syllables: a final moves onto a following vowel, and other finals fall together.
_SPOKEN = rewriter("""
    ᇀ이>치 ᆮ이>지 ᇂᄋ>ᄋ ᆭᄋ>ᄂ ᆶᄋ>ᄅ ᇂᄀ>ᄏ ᇂᄃ>ᄐ ᇂᄌ>ᄎ ᆨᄒ>ᄏ ᆸᄒ>ᄑ ᆮᄒ>ᄐ ᆽᄒ>ᄎ
    ᆨᄋ>ᄀ ᆩᄋ>ᄁ ᆫᄋ>ᄂ ᆮᄋ>ᄃ ᆯᄋ>ᄅ ᆷᄋ>ᄆ ᆸᄋ>ᄇ ᆺᄋ>ᄉ ᆻᄋ>ᄊ ᆽᄋ>ᄌ ᆾᄋ>ᄎ ᆿᄋ>ᄏ ᇀᄋ>ᄐ ᇁᄋ>ᄑ
    [ᆺᆻᆽᆾᇀ]>ᆮ [ᆩᆿ]>ᆨ ᇁ>ᆸ ᅢ>ᅦ ᅤ>ᅨ [ᅫᅬ]>ᅰ
""".replace("이", "\u110b\u1175").replace("치", "\u110e\u1175").replace("지", "\u110c\u1175"))  # fmt: skip


def is_hangul(text: str) -> bool:
    return "가" <= text[:1] <= "힣"


def _parts(syllable: str) -> tuple[int, int, int]:
    index = ord(syllable) - ord("가")
    return index // 588, index // 28 % 21, index % 28


@cache
def syllable_sounds(syllable: str) -> str:
    onset, vowel, coda = _parts(syllable)
    return _ONSETS[onset] + _VOWELS[vowel] + _CODAS[coda]


def fits_a_loanword(syllable: str) -> bool:
    _, vowel, coda = _parts(syllable)
    return coda in _LOAN_CODAS and vowel != 19  # ㅢ


def as_spoken(words: str) -> str:
    return _SPOKEN(unicodedata.normalize("NFD", words.replace(" ", "")))
