"""What one way of processing made of each row of a manifest."""

from msgspec import Struct

from wardnote.manifest import SpokenTurn
from wardnote.speakers.diarizer import Segment


class Substitution(Struct, frozen=True, array_like=True):
    step: str
    after: str


class Output(Struct, frozen=True, omit_defaults=True):
    turns: tuple[SpokenTurn, ...] = ()
    # Whether the turns' speakers were worked out, and who was found to speak when.
    has_speakers: bool = False
    segments: tuple[Segment, ...] | None = None
    substitutions: tuple[Substitution, ...] = ()
    unparseable: int = 0
    seconds: float = 0
    # Zero unless the text came from audio.
    audio_s: float = 0

    @property
    def text(self) -> str:
        return " ".join(turn.text for turn in self.turns)


class Stage(Struct, frozen=True):
    label: str
    # One for each row, in order: its output, or why there is none.
    outputs: list[Output | str]
