"""Finds what identifies a person in an exported text. Rules miss things, so the user previews the result."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from wardnote.language import Language, language_for
from wardnote.language.base import LETTER, is_latin
from wardnote.note.transcript import Span, tidy
from wardnote.safety.quantities import quantities

Kind = Literal["name", "id", "phone", "email", "birth-date"]

# A note may hold another country's numbers and dates, so every pattern is tried in every language.
_MONTH = r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?n|jui?l|aug|ao[uû]t|sep|oct|nov|d[eé]c)[a-z]*\.?"
_DATE = (
    r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}|\d{2,4} ?년(?: ?\d\d? ?월(?: ?\d\d? ?일)?)?"
    r"|\d\d? tháng \d\d?(?:,? (?:năm )?\d{4})?"
    rf"|\d\d?(?:st|nd|rd|th|er)? (?:of )?{_MONTH}(?:,? \d{{4}})?"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?"
    r"|\d{8}|\d{6}|(?:19|20)\d\d"
)
_BORN = r"born|date of birth|birth ?date|birthday|d\.?o\.?b\.?|née?|naissance|sinh|생년월일|생일|출생일?"
_NUMBERED = (
    r"MRN|SSN|NHS|IPP|NIR|CCCD|CMND|BHYT|(?:record|hospital|patient|ID) number|dossier|căn cước|mã bệnh nhân"
    r"|(?:등록|환자|차트) ?번호"
)
_BETWEEN = r"(?:[은는이:, ]|is|on|in|the|le|en|est|là|ngày|năm|number|numéro|số){0,8}"
_ALONE, _TO_THE_END = r"(?<![0-9A-Za-z])(?<!\d[.,/-])", r"(?![0-9]|[.,/-]\d)"
_PATTERNS: tuple[tuple[Kind, str], ...] = (
    ("email", r"(?<![A-Za-z0-9._%+-])([A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)"),
    ("birth-date", rf"(?i)(?<!{LETTER})(?:{_BORN}){_BETWEEN}({_DATE})(?!\d)"),
    ("birth-date", rf"(?<!\d)({_DATE}) ?(?:생(?![가-힣])|생(?=[이으입인])|출생)"),
    ("id", rf"(?i)(?<!{LETTER})(?:{_NUMBERED}){_BETWEEN}([A-Z]{{0,3}}-?\d{{3,}}(?:[ -]\d{{3,}})*)"),
    # Korean resident, American social security and French social security numbers.
    ("id", rf"{_ALONE}(\d{{6}} ?- ?[1-8]\d{{6}}|\d{{3}}-\d\d-\d{{4}}){_TO_THE_END}"),
    ("id", rf"{_ALONE}([12] \d\d \d\d (?:\d\d|2[AB]) \d{{3}} \d{{3}}(?: \d\d)?){_TO_THE_END}"),
    ("phone", rf"{_ALONE}(\+\d(?:[ .-]?\(?\d\)?){{7,13}}|0[1-9](?:[ .-]?\d){{7,9}}){_TO_THE_END}"),
    (
        "phone",
        rf"{_ALONE}(\(\d{{2,4}}\) ?\d{{3,4}}[ .-]\d{{4}}|\d{{3}}[ .-]\d{{3}}[ .-]\d{{4}}){_TO_THE_END}",
    ),
    ("id", rf"{_ALONE}([A-Z]{{0,3}}\d{{9,15}}){_TO_THE_END}"),
)

_BED_BEFORE = re.compile(
    r"(?i)(?:\b(?:bed|room|bay|ID|number|lit|chambre|numéro|n°|giường|phòng|số)|#|침상|병상|베드|번호) ?$"
)
_BED_AFTER = re.compile(r" ?(?:호(?!흡)|번 ?(?:침상|병상|베드|자리|환자))")

_WORD = re.compile(rf"{LETTER}+(?:-{LETTER}+)*(?:(?<=\b[A-Z])['’]{LETTER}+)?")
_NEXT_WORD = re.compile(rf" (?:(?:de la|de|du|van|von) |(?:d|de l)['’])?({_WORD.pattern})")
_LATIN = r"[^\W\d_\u1f00-\U0010ffff]"
_SCRIPT_RUN = re.compile(
    rf"{_LATIN}+(?:[ ,.'’-]+{_LATIN}+)*|[가-힣]+(?: [가-힣]+)*|(?:(?!{_LATIN}|[가-힣]){LETTER})+"
)
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민"
    "나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용예봉경"
)
# Words that open like a surname and often stand before a title.
_NO_NAME = re.compile(
    r"어머|장모|장인|고모|이모|선생|선배|원장|주치의|전공의|전문의|인턴|전담|신규|오전|오후|오늘|어제|이전|이번|인계|인수|방문|한의"
    r"|주간|수술실|지금|우리|여자|남자|남편|조카|도련|임상|기사|손|이$|.+[과실팀은는을를에게서께고며]$"
)
# The commonest mark of a name in Korean after the titles. Only a whole name is taken before it.
_PATIENT = re.compile(r" ?환자")
_ORDINARY_KOREAN = 3.0
# On the Zipf scale. It is high because the frequencies count names too: "smith" has 4.9.
_ORDINARY_LATIN = 5.0
# With this many digits, a number that equals the ID is hardly a dose by chance.
_LONG_ID = 5


class Finding(Struct, frozen=True):
    text: str
    kind: Kind
    spans: tuple[Span, ...]


def find_identifiers(
    text: str, language: str, known: Sequence[str], codes: Sequence[str] = ()
) -> list[Finding]:
    """One finding for each distinct wording, in order.

    `known`: names and IDs to look for as well. `codes`: IDs and beds, whose letters are nobody's name.
    """
    tongue = language_for(language)
    titled = list(_titled_names(text, tongue))
    # Someone who had a title once is the same person without it.
    names = [*map(tidy, known), *(tidy(text[span.start : span.end]) for span in titled)]
    # The 2 of "John Smith 2" is no ID.
    numbers = [*map(tidy, codes), *(each for each in names if _digits(each) >= _LONG_ID or not _runs(each))]
    numbers += re.findall(rf"\d{{{_LONG_ID},}}", " ".join(numbers))
    names += [tidy(code) for code in codes if not _digits(code)]
    found: list[tuple[Span, Kind]] = [
        (Span(*match.span(1)), kind) for kind, pattern in _PATTERNS for match in re.finditer(pattern, text)
    ]
    found += [(span, "name") for span in titled]
    doses = [
        Span(a.start, b.end)
        for a, b in pairwise(quantities(text, tongue))
        if b.kind == "unit" and a.kind == "number"
    ]
    plain = _unaccented(text)
    for run in dict.fromkeys(run for name in names for run in _runs(name)):
        spans = (
            _latin_spans(run, text, plain, tongue, doses)
            if is_latin(run)
            else _hangul_spans(run, text, tongue)
        )
        found += [(span, "name") for span in spans]
    found = [each for each in found if not _is_a_dose(*each, doses)]
    for code in filter(_digits, dict.fromkeys(numbers)):
        is_long = _digits(code) >= _LONG_ID
        found += [
            (span, "id") for span in _code_spans(code, text) if is_long or not _is_a_dose(span, "id", doses)
        ]

    grouped: dict[tuple[str, Kind], list[Span]] = {}
    for span, kind in _joined(found, text):
        grouped.setdefault((text[span.start : span.end], kind), []).append(span)
    return [Finding(wording, kind, tuple(spans)) for (wording, kind), spans in grouped.items()]


def masked(text: str, findings: Iterable[Finding]) -> str:
    parts, position = [], 0
    for span, kind in _joined(((span, each.kind) for each in findings for span in each.spans), text):
        parts += [text[position : span.start], f"[{kind.upper()}]"]
        position = span.end
    return "".join([*parts, text[position:]])


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def _runs(name: str) -> list[str]:
    """The stretches in one script: wards tell namesakes apart with suffixes that nobody says."""
    runs = _SCRIPT_RUN.findall(name)
    words = [word for run in runs if not is_latin(run) for word in run.split()]
    return [each for each in [*runs, *words] if len(each) > 1]


def _is_a_dose(span: Span, kind: Kind, doses: Sequence[Span]) -> bool:
    return kind not in ("name", "email") and any(map(span.overlaps, doses))


def _joined(found: Iterable[tuple[Span, Kind]], text: str) -> list[tuple[Span, Kind]]:
    """Spans that overlap become one, and so do the parts of a name."""
    joined: list[tuple[Span, Kind]] = []
    for span, kind in sorted(found, key=lambda each: (each[0].start, -each[0].end)):
        last, last_kind = joined[-1] if joined else (Span(-1, -1), None)
        is_next_part = kind == last_kind == "name" and text[last.end : span.start] in (" ", "-")
        if last_kind and (span.start < last.end or is_next_part):
            joined[-1] = Span(last.start, max(last.end, span.end)), last_kind
        else:
            joined.append((span, kind))
    return joined


def _unaccented(text: str) -> str:
    """In lower case, and letter for letter, so that offsets hold."""
    bare = (unicodedata.normalize("NFD", each)[0].lower() if each <= "ỹ" else each for each in text)
    return "".join(bare).replace("đ", "d").replace("’", "'")


def _code_spans(code: str, text: str) -> Iterator[Span]:
    """An ID or a bed, however it is spaced, but not as a part of another number."""
    signs = [re.escape(each) for each in code if each.isalnum()]
    if _digits(code) >= _LONG_ID:
        # A recogniser groups a long number as it would an amount.
        pattern = ("[ ,./-]?" if "/" in code else r"[\s,.-]?").join(signs)
        for found in re.finditer(rf"(?i)(?<!\d)(?<!\d[.,/-]){pattern}{_TO_THE_END}", text):
            yield Span(*found.span())
        return
    pattern = ("[ -]?" if len(signs) > 3 or not code.isdigit() else "").join(signs)
    for found in re.finditer(rf"(?i){_ALONE}(?<!\d:){pattern}{_TO_THE_END}(?![A-Za-z%°]|:\d)", text):
        start, end = found.span()
        # A short number is a count or a reading unless it is called a bed.
        is_called_a_bed = _BED_BEFORE.search(text, max(0, start - 20), start) or _BED_AFTER.match(text, end)
        if is_called_a_bed or not code.isdigit():
            yield Span(start, end)


def _latin_spans(
    name: str, text: str, plain: str, language: Language, doses: Sequence[Span]
) -> Iterator[Span]:
    """The whole name in any case. A part that is an ordinary word ("will") needs a capital or a title."""
    titles = re.compile(language.title_before_name)
    after_title = re.compile(rf"(?i)(?<!{LETTER})(?:{language.title_before_name})\.? $")
    words = re.findall(rf"{LETTER}+(?:['’]{LETTER}+)?", name)
    parts = [
        word
        for word in words
        if len(word) > 1 and not (titles.fullmatch(word) and name.startswith(f"{word} "))
    ]
    orders = [order for each in (words, parts) if len(each) > 1 for order in (each, each[::-1])]
    parts += re.findall(rf"\b[dD]['’]({LETTER}{{2,}})", name)  # D'Artois is also Artois.
    for sought in [*orders, *([part] for part in parts)]:
        pattern = r"[\s,.-]+".join(re.escape(_unaccented(word)) for word in sought)
        for found in re.finditer(rf"(?<![a-z]){pattern}(?![a-z])", plain):
            written = text[found.start() : found.end()]
            # Hùng and Hưng are two names, and Hung may be either.
            is_another = (
                not (written.isascii() or sought[0].isascii()) and written.lower() != sought[0].lower()
            )
            span = Span(*found.span())
            if len(sought) > 1 or ((written[0].isupper() or written == name) and not is_another):
                yield span
            elif not is_another and not any(map(span.overlaps, doses)):  # Mr Ng's 5 ng stay.
                # "Anh an" is An, but "anh ăn" says that he eats.
                is_as_spelt = written.isascii() or written.lower() == sought[0].lower()
                is_titled = is_as_spelt and after_title.search(text, max(0, span.start - 30), span.start)
                if is_titled or language.frequency(written.lower()) < _ORDINARY_LATIN:
                    yield span


def _hangul_spans(name: str, text: str, language: Language) -> Iterator[Span]:
    """A whole name of three syllables is safe anywhere. A shorter one must be a word, particles aside."""
    whole = name.replace(" ", "")
    for form in {whole, whole[-2:]}:
        for found in re.finditer((" ?" if len(form) > 2 else "").join(map(re.escape, form)), text):
            start, end = found.span()
            is_familiar = text[end : end + 1] in ("이", "아", "야") and language.may_end_at(text, end + 1)
            ends = is_familiar or language.may_end_at(text, end) or language.is_a_name(text, Span(start, end))
            if len(form) > 2 or (language.starts_word(text, start) and ends):
                yield Span(start, end)


def _titled_names(text: str, language: Language) -> Iterator[Span]:
    titles = re.compile(language.title_before_name)
    # One title can open another: bác, bác sĩ.
    longest_first = "|".join(sorted(language.title_before_name.split("|"), key=len, reverse=True))
    for title in re.finditer(rf"(?<!{LETTER})(?i:{longest_first})\.?(?= )", text):
        if title[0].endswith(".") and len(title[0]) > len("Prof."):
            continue  # The end of a sentence.
        if len(title[0].rstrip(".")) < 3 and not titles.match(title[0]):
            continue  # MS is a disease, and m a metre.
        spans: list[Span] = []
        position = title.end()
        while len(spans) < 4 and (word := _NEXT_WORD.match(text, position)) and word[1][0].isupper():
            spans.append(Span(*word.span(1)))
            position = word.end()
        if spans and text[spans[0].start : position] != "I":
            yield Span(spans[0].start, position)
    for found in re.finditer(
        rf"(?<![가-힣])[{_SURNAMES}][가-힣]{{0,3}}?(?={language.title_after_name})", text
    ):
        is_whole_name = len(found[0]) == 3 and found[0][-1] in "은서"  # 김지은 ends like a particle.
        if not _NO_NAME.match(found[0][:2] if is_whole_name else found[0]):
            yield Span(*found.span())
    for found in re.finditer(rf"(?<![가-힣])[{_SURNAMES}][가-힣]{{2}}(?={_PATIENT.pattern})", text):
        is_illness = found[0][-1] in "증염암병술" or language.frequency(found[0]) > _ORDINARY_KOREAN
        if not is_illness and not _NO_NAME.match(found[0]):
            yield Span(*found.span())
