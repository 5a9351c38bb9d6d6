"""Vietnamese numbers in words."""

import re

from wardnote.language.base import whole

_DIGIT = {
    "không": 0,
    "một": 1,
    "hai": 2,
    "ba": 3,
    "bốn": 4,
    "năm": 5,
    "sáu": 6,
    "bảy": 7,
    "tám": 8,
    "chín": 9,
}
_LAST_DIGIT = {**_DIGIT, "mốt": 1, "tư": 4, "lăm": 5, "nhăm": 5}
_D = "|".join(list(_DIGIT)[1:])
_BELOW_THOUSAND = re.compile(
    rf"(?:(không|{_D}) trăm ?)?(?:(?:(?:({_D}) mươi|(mười)|linh|lẻ) ?|^)({'|'.join(list(_LAST_DIGIT)[1:])})?)?"
)
_WORD = whole("|".join([*list(_LAST_DIGIT)[1:], "mười|mươi|trăm|nghìn|ngàn|triệu|rưỡi"]))
NUMBER = (
    rf"(?:\bkhông (?:phẩy|chấm) )?{_WORD}(?: (?:(?:phẩy|chấm)(?: không)* |linh |lẻ |không (?=trăm))?{_WORD})*"
)


def value_of(words: str) -> str | None:
    integer, *fraction = re.split(" (?:phẩy|chấm) ", words.lower())
    value = _whole_number(integer)
    # "Một phẩy năm nghìn" is 1,500: the thousand is no part of the fraction.
    if value is None or len(fraction) > 1 or re.search("nghìn|ngàn", "".join(fraction)):
        return None
    if not fraction:
        return str(value)
    digits = [_LAST_DIGIT.get(word) for word in fraction[0].split()]
    decimals = _whole_number(fraction[0]) if None in digits else "".join(map(str, digits))
    return None if decimals is None else f"{value}.{decimals}"


def _whole_number(words: str) -> int | None:
    """None for clipped forms such as "một trăm hai", which is 120 to some and 102 to others."""
    if words == "không":
        return 0
    if thousands := re.fullmatch(r"(.+?) (?:nghìn|ngàn)(?: (.+ trăm.*))?", words):
        high, low = _whole_number(thousands[1]), _whole_number(thousands[2]) if thousands[2] else 0
        return None if high is None or low is None else 1000 * high + low
    found = _BELOW_THOUSAND.fullmatch(words)
    # "Mười năm" is ten years. Fifteen is "mười lăm".
    if (
        not found
        or words.endswith(("mười năm", "mươi năm"))
        or words in ("mốt", "tư", "lăm", "nhăm", "linh", "lẻ")
    ):
        return None
    hundreds, tens, ten, ones = found.groups()
    return 100 * _DIGIT.get(hundreds, 0) + 10 * (1 if ten else _DIGIT.get(tens, 0)) + _LAST_DIGIT.get(ones, 0)
