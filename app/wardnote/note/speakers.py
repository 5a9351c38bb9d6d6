"""Who speaks where, and in what role."""

from typing import Literal

from msgspec import Struct

Role = Literal["clinician", "patient", "relative", "interpreter", "unknown"]


class Voice(Struct, frozen=True, array_like=True):
    """From this offset in an utterance until the next voice, this person speaks."""

    start: int
    speaker: str


class Part(Struct, frozen=True, omit_defaults=True):
    """A speaker's role. A person may refine it: nurse, surgeon, daughter."""

    role: Role = "unknown"
    detail: str = ""
    confirmed: bool = False


class Said(Struct, frozen=True):
    """A turn as plain text, for working out roles."""

    speaker: str
    text: str
