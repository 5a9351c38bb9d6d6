"""Korean numbers in words, Sino-Korean and native."""

import re

_SINO_DIGITS = "영일이삼사오육칠팔구"
_D = "[일이삼사오육칠팔구]"
_BELOW_10_000 = rf"(?:({_D}?)(천) ?)?(?:({_D}?)(백) ?)?(?:({_D}?)(십) ?)?({_D}?)"
_SINO = re.compile(rf"(?:(.*?)(만) ?)?{_BELOW_10_000}")
_NATIVE_TENS = dict(
    zip(["열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"], range(10, 100, 10), strict=True)
) | {"스무": 20}
_NATIVE_ONES = {
    name: value
    for value, names in enumerate(
        ["하나 한", "둘 두", "셋 세", "넷 네", "다섯", "여섯", "일곱", "여덟", "아홉"], 1
    )
    for name in names.split()
}
_TENS, _ONES = "|".join(_NATIVE_TENS), "|".join(_NATIVE_ONES)
_NATIVE = re.compile(f"({_TENS})? ?({_ONES})?")

NUMBER = (
    rf"(?<![가-힣])(?:(?:(?:{_D}?[십백천만] ?)*{_D}?(?<=[일이삼사오육칠팔구십백천만])|영)(?: ?[점쩜] ?[{_SINO_DIGITS}공]+)?"
    rf"|(?:{_TENS})(?: ?(?:{_ONES}))?|{_ONES})(?<=\S)"
)


def value_of(words: str) -> str | None:
    if native := _NATIVE.fullmatch(words):
        return str(_NATIVE_TENS.get(native[1], 0) + _NATIVE_ONES.get(native[2], 0))
    integer, *fraction = re.split(" ?[점쩜] ?", words)
    value = _sino_value(integer)
    if value is None or not fraction:
        return None if value is None else str(value)
    return f"{value}." + "".join(str(max(_SINO_DIGITS.find(digit), 0)) for digit in fraction[0])


def _sino_value(words: str) -> int | None:
    found = _SINO.fullmatch(words)
    if not found or not words:
        return 0 if words in ("영", "공") else None
    if re.fullmatch("만 [^백천]+", words):
        return None  # "만 오 세" is five full years of age.
    myriads = (_sino_value(found[1].strip()) if found[1] else 1) if found[2] else 0
    if myriads is None:
        return None
    value = 10_000 * myriads + (_SINO_DIGITS.index(found[9]) if found[9] else 0)
    for group, scale in ((3, 1000), (5, 100), (7, 10)):
        if found[group + 1]:
            value += scale * (_SINO_DIGITS.index(found[group]) if found[group] else 1)
    return value
