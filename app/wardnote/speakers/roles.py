"""Suggests each speaker's role from how they talk. Who speaks first counts for nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from wardnote.language import Language
from wardnote.note.speakers import Role, Said

_FEWEST_CUES = 2
# A relative's or an interpreter's cues are rare and telling, and both also talk of themselves.
_WEIGHTS: dict[Role, float] = {"patient": 1, "relative": 2, "interpreter": 3}
# Of a speaker's cues, the share that a clinician's must have: alone, and beside a more likely clinician.
_MOSTLY, _ALMOST_ALL = 0.45, 0.75


@cache
def _patterns(language: Language) -> dict[Role, re.Pattern[str]]:
    return {role: re.compile(cues, re.IGNORECASE) for role, cues in language.role_cues.items()}


def suggest_roles(turns: Iterable[Said], language: Language) -> dict[str, Role]:
    cues: dict[str, Counter[Role]] = defaultdict(Counter)
    for turn in turns:
        text = turn.text.replace("’", "'")
        cues[turn.speaker].update({role: len(cue.findall(text)) for role, cue in _patterns(language).items()})
    shares = {
        who: seen["clinician"] / seen.total() for who, seen in cues.items() if seen.total() >= _FEWEST_CUES
    }

    def role_of(speaker: str) -> Role:
        if speaker not in shares:
            return "unknown"
        seen = cues[speaker]
        lay = max(_WEIGHTS, key=lambda role: _WEIGHTS[role] * seen[role])
        if (
            lay == "interpreter"
            and _WEIGHTS[lay] * seen[lay] > seen["clinician"]
            and seen[lay] >= _FEWEST_CUES
        ):
            return lay
        if shares[speaker] > (_MOSTLY if shares[speaker] == max(shares.values()) else _ALMOST_ALL):
            return "clinician"
        return lay if seen.total() - seen["clinician"] >= _FEWEST_CUES else "unknown"

    return {speaker: role_of(speaker) for speaker in cues}
