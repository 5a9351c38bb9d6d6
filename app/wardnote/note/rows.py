"""The rows of a note's record. Rows are only ever appended, and replaying them gives the note."""

from msgspec import Struct

from wardnote.note.speakers import Part, Role, Voice
from wardnote.note.transcript import Edit, Passage, Span


class Started(Struct, frozen=True, tag=True):
    """A transcription begins. The review starts afresh, and earlier rows stay as history."""

    language: str
    model: str = ""
    # Wardnote's version, which is also the shipped dictionaries', and the ward dictionary's latest change.
    program: str = ""
    ward_change: int = 0


class Consented(Struct, frozen=True, tag=True):
    """The note is a conversation, and its author attests that those in it agreed to the recording."""


class Heard(Struct, frozen=True, tag=True):
    """Carries its line number, so that delivering it twice is harmless."""

    line: int
    passage: Passage


class Proposed(Struct, frozen=True, tag=True):
    """An edit that arrives after its utterance. It is dropped if it touches decided text."""

    line: int
    edit: Edit


class Refused(Struct, frozen=True, tag=True):
    """An edit that the guard kept out, with the guard's reason. It is only there to be inspected."""

    line: int
    edit: Edit


class Attributed(Struct, frozen=True, tag=True):
    """A machine's view of who speaks, by line. It never overrules a person's."""

    voices: dict[int, tuple[Voice, ...]]


class Moved(Struct, frozen=True, tag=True):
    """The LLM's view of who speaks. It must be acknowledged, and is too late once a role is confirmed."""

    voices: dict[int, tuple[Voice, ...]]


class RolesSuggested(Struct, frozen=True, tag=True):
    roles: dict[str, Role]


class Anchor(Span, frozen=True):
    """Names an edit by its place, which is unique because active edits never overlap."""

    line: int


class Choice(Anchor, frozen=True):
    # None leaves the words as heard.
    text: str | None


class Decided(Struct, frozen=True, tag=True):
    choices: tuple[Choice, ...]


class Change(Anchor, frozen=True):
    """`text` replaces what the span reads now, but for `head` and `tail` characters at its ends.

    Without those two, each keystroke would store the whole passage being typed again.
    """

    text: str
    head: int = 0
    tail: int = 0


class Typed(Struct, frozen=True, tag=True):
    changes: tuple[Change, ...]


class Acknowledged(Struct, frozen=True, tag=True):
    line: int
    mark: int


class Reassigned(Struct, frozen=True, tag=True):
    voices: dict[int, tuple[Voice, ...]]


class RolesConfirmed(Struct, frozen=True, tag=True):
    parts: dict[str, Part]


class Undone(Struct, frozen=True, tag=True):
    pass


class Redone(Struct, frozen=True, tag=True):
    pass


class Signed(Struct, frozen=True, tag=True):
    """Holds the very text that was signed, so that no later program can word it differently."""

    text: str


Action = Decided | Typed | Acknowledged | Reassigned | RolesConfirmed | Undone | Redone
Row = Started | Consented | Heard | Proposed | Refused | Attributed | Moved | RolesSuggested | Action | Signed
