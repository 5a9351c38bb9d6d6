"""How far a heard sound is from any fair reading of a term's spelling.

The letters of a term can be read in several ways (the i of "vitamin", the ch of "chemo"). Each is a
slot with its readings, so a faithful rendering costs nothing, however foreign, while a neighbouring
name costs about 1 for each consonant that differs.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import inf
from string import ascii_uppercase

from anyascii import anyascii

from wardnote.language.base import Language, rewriter, table

# After a group of letters: $ at the end of a word, ! before a consonant or there, + before e, i or y.
# After a reading: * for an unusual one.
_READINGS = """
    a: a|e|ei|ə; wa: wa|we|wei|wə|wo|ba*; e: e|i|ə|*; i: i|ai|ə*|y; o: o|ə|ou|a*|u*; u: u|yu|ə|w|yə*|a*; y: i|ai|y;
    e$: |e|i; es$: s|z|es|is|ez|iz|ejə*; ed$: d|t|id|ed; le$: l|əl|le|li*; ge$: j|ji|je; ue$: |u|yu|we;
    ee: i; ea: i|e|ia|ea|iə|ei|iei; oo: u|o; ou: au|u|ə|o|ou; ow: o|au|ou; oa: o|oa|oə|oe; oe: e|i|o|oe;
    ae: e|i|ae; ai: ei|e|ai; ay: ei|e|ai; ei: ei|i|ai|e; ey: i|ei; ie: i|ie|ai|aie|aiə|iə|ye; au: o|au|a*;
    aw: o|ou; eu: yu|u|eu|iə|iu|eə|oi*; ew: yu|u; ui: ui|i|u|wi|wai; igh: ai; gh: |g|f;
    c: k; c+: s|c*; cc+: ks; sc+: s; ck: k; ch: c|k|ci|si*|h*; tch: c|ci; sh: c|s; ph: f; th: θ|s; rh: r; wh: w|hw;
    qu: kw|ku|k; q: k; g+: j|g; gu: g|gu|gw|gyu; dg: j; ng: ŋ|ŋg|ng|nj; nk: ŋk|nk; nc: ŋk|nk|ns|nc; gn: gn|kn|n|ŋn;
    x: ks|gz|z|kc|kj|s*; s: s|z; z: z|c*|s*; j: j|y*|h*; r!: r|; h: h|*; w: w|u|v*; ps: ps|s; pn: n|pn; pt: pt|t*;
    tion: cən|syən|sən|cyən|sion|tion; sion: cən|syən|jən|sion|zion|sən; ture: cə|cyə|tur|cuə|cyuə|cər;
    sure: cə|syə|jə|jyə|syuə|jər; tial: cəl|syəl|sial; cial: cəl|syəl|sial|syal; mb$: m|mb; tz: c|ts|tz;
    al: al|el|eil|əl|ol*; hyper: haipə|haipər|hiper|hipe|hipə|hipər|iper; hypo: haipo|haipou|hipo|hipou|ipo;
    tu: tu|tyu|cu|cyu|tə|cə; du: du|dyu|ju|də; ts: ts|c; ds: ds|z; re$: r|ə|re; kn: n|kn;
    ism: izm|izəm; mph: mf|nf; mpt: mpt|mt
"""
_CONTEXTS = {"$": r"\b", "!": r"(?![aeiouy])", "+": r"(?=[eiy])"}
_VOWELS = "aeiouə"
_UNUSUAL = 0.3
_CLOSE_EVERYWHERE = {
    **dict.fromkeys(["pb", "td", "kg", "sz", "fv", "cj", "sc", "jz", "mn", "nŋ", "lr", "pf", "bv"], 0.6),
    **dict.fromkeys(["aə", "eə", "iə", "oə", "uə"], 0.3),
    **dict.fromkeys(["iy", "uw"], 0.1),
    "ow": 0.3,
    "ou": 0.4,
}
# A sound more or less at the start is how "afebrile" differs from "febrile".
_AT_THE_START = 0.6

# The distance of a faithful rendering, and the most for each sound that any edit may have.
FAITHFUL, LOOSEST_PER_SOUND, LOOSEST_PER_SOUND_WITH_AUDIO = 0.35, 0.2, 0.36

Slot = tuple[tuple[str, float], ...]

_SPELLING_KEY = rewriter(r"""
    [^a-z\n]+> ^p(?=[ns])> ph>p rh>r th>t [cs]h>s [ts]ion>son s?c(?=[eiy])>s g(?=[eiy])>s qu>k x>ks (?<=[a-z]{2}[^aeiou])e\b>
    r(?![aeiouyr])> igh>i ng\b>n
""")
_KEY_CLASSES = str.maketrans("bfvdθgqczjrŋuyəe", "pppttkkkssl" + "noiaa", "hwABCDEFGHIJKLMNOPQRSTUVWXYZƏ")
_HEARD_C = str.maketrans("c", "s", "y")
_FIRM_ONLY = str.maketrans("", "", ascii_uppercase + "Ə")
_PART = re.compile(r"\d+|[A-Z]+(?![a-z]{2})|[A-Za-z][a-z]*")
_MAY_BE_SPELT_OUT = re.compile(r"[A-Z]{2}|(?<![A-Za-z])[A-Za-z]{2}(?![a-z])|[A-Z][a-z](?![a-z])")
_DOUBLED_CONSONANT = re.compile(r"([^aeiouc])(?=\1)")
_DOUBLED = re.compile(r"(.)\1+")


def spelling_keys(terms: list[str]) -> list[str]:
    """Crude keys, for a first search with rapidfuzz. One pass over all the terms is much the quickest."""
    spelt = _SPELLING_KEY(anyascii("\n".join(terms)).lower())
    return _DOUBLED.sub(r"\1", spelt.translate(_KEY_CLASSES)).split("\n") if terms else []


def sound_key(sounds: str) -> str:
    return _DOUBLED.sub(r"\1", sounds.translate(_HEARD_C).translate(_KEY_CLASSES))


def firm_length(sounds: str) -> int:
    return len(sounds.translate(_FIRM_ONLY))


class Ear:
    """Hears and compares sounds as the speakers of one language do."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._same = str.maketrans(dict(language.same_sounds))
        readings = table(_READINGS) | table(language.readings)
        # Longer groups first, and a group in its context before the same group anywhere.
        groups = sorted(readings, key=lambda group: (-len(group.rstrip("$!+")), group[-1].isalpha()))
        patterns = (
            group[:-1] + _CONTEXTS[group[-1]] if group[-1] in _CONTEXTS else group for group in groups
        )
        self._groups = re.compile("|".join(f"({pattern})" for pattern in patterns) + "|[a-z]")
        self._slots = [self._slot(readings[group]) for group in groups]
        self._swaps = {(a, b): 0.5 for a in _VOWELS for b in _VOWELS}
        for pair, cost in (_CLOSE_EVERYWHERE | dict(language.close_sounds)).items():
            self._swaps[pair[0], pair[1]] = self._swaps[pair[1], pair[0]] = cost

    @lru_cache(maxsize=50_000)  # noqa: B019 - there is one Ear a language, for good.
    def atom_sounds(self, atom: str) -> str:
        return self._language.sounds(atom).translate(self._same)

    def sounds(self, words: str) -> str:
        return self.join([self.atom_sounds(atom.text) for atom in self._language.atoms(words)])

    @staticmethod
    def join(sounds: list[str]) -> str:
        return _DOUBLED.sub(r"\1", "".join(sounds))

    @lru_cache(maxsize=50_000)  # noqa: B019
    def distance(self, heard: str, term: str, limit: float = inf) -> float:
        """From heard sounds to a spelling, whose capitals may be read as a word or letter by letter.

        Infinite once it is known to be over the limit, which saves most of the work.
        """
        ways = (False, True) if _MAY_BE_SPELT_OUT.search(term) else (False,)
        return min(self._align(heard, self._read(term, spelt_out), limit) for spelt_out in ways)

    def distance_to_sounds(self, heard: str, sounds: str, limit: float) -> float:
        slots = (((s, 0.0),) if s.islower() else ((s.lower(), 0.0), ("", 0.0)) for s in sounds)
        return self._align(heard, slots, limit)

    def _slot(self, readings: tuple[str, ...]) -> Slot:
        return tuple(
            (each.rstrip("*").translate(self._same), _UNUSUAL * each.endswith("*")) for each in readings
        )

    def _read(self, term: str, spelt_out: bool) -> Iterator[Slot]:
        names = self._language.letter_names
        for part in _PART.findall(anyascii(term)):
            if part.isdigit() or len(part) == 1 or (spelt_out and (part.isupper() or len(part) == 2)):
                for letter in [part] if part in names else part.upper():
                    yield tuple((self.sounds(name).translate(_FIRM_ONLY), 0.0) for name in names[letter])
                continue
            for found in self._groups.finditer(_DOUBLED_CONSONANT.sub("", part.lower())):
                yield (
                    self._slots[found.lastindex - 1]
                    if found.lastindex
                    else ((found[0].translate(self._same), 0.0),)
                )

    def _align(self, heard: str, slots: Iterable[Slot], limit: float) -> float:
        """Edit distance over a lattice: row[n] is the least cost of explaining the first n heard sounds."""
        extra, swaps = self._costs(heard)
        row, start = [0.0, *accumulate(extra)], _AT_THE_START
        for slot in slots:
            rows = []
            for reading, penalty in slot:
                current = [cost + penalty for cost in row] if penalty else row
                for sound in reading:
                    if sound not in swaps:
                        swaps[sound] = [self._swap(other, sound) for other in heard.lower()]
                    current = _step(current, swaps[sound], extra, _gap(sound) + start)
                rows.append(current)
            row, start = list(map(min, *rows)) if len(rows) > 1 else rows[0], 0
            if min(row) > limit:
                return inf
        return round(row[-1], 2) if row[-1] <= limit else inf

    @lru_cache(maxsize=8)  # noqa: B019
    def _costs(self, heard: str) -> tuple[list[float], dict[str, list[float]]]:
        """What each heard sound costs if it is extra, and a table to fill with what it costs in another's place."""
        return [
            _gap(sound) + _AT_THE_START * (n == 0 and sound.islower()) for n, sound in enumerate(heard)
        ], {}

    def _swap(self, a: str, b: str) -> float:
        return 0.0 if a == b else self._swaps.get((a, b), 1.2 if (a in _VOWELS) != (b in _VOWELS) else 1.0)


@cache
def _gap(sound: str) -> float:
    if not sound.islower():
        return 0.0
    return 0.45 if sound in "ywəh" else 0.6 if sound in _VOWELS else 0.7 if sound == "r" else 1.0


def _step(row: list[float], swaps: list[float], extra: list[float], missing: float) -> list[float]:
    """The next row, after one more expected sound."""
    best = row[0] + missing
    result = [best]
    for diagonal, above, swap, gap in zip(row, row[1:], swaps, extra, strict=False):
        best += gap
        if (cost := diagonal + swap) < best:
            best = cost
        # Two equal sounds in a row are heard as one.
        if (cost := above + (missing if swap else 0.05)) < best:
            best = cost
        result.append(best)
    return result


@cache
def ear_for(language: Language) -> Ear:
    return Ear(language)
