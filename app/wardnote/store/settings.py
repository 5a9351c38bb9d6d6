"""The workspace's settings."""

import msgspec

from wardnote.errors import WardnoteError
from wardnote.llm.settings import LlmSettings
from wardnote.store.database import Database

POLICY_RANGES = {
    "idle_lock_min": (1, 60),
    "locked_recording_min": (1, 240),
    "clipboard_s": (1, 600),
    "audio_days": (0, 36_500),
}
_OUT_OF_RANGE = {
    "idle_lock_min": "The idle lock must be from {0} to {1} minutes.",
    "locked_recording_min": "The limit on a recording behind the lock must be from {0} to {1} minutes.",
    "clipboard_s": "The clipboard's time-out must be from {0} to {1} seconds.",
    "audio_days": "The period for keeping audio must be from {0} to {1} days.",
}


class Policy(msgspec.Struct, frozen=True):
    """What an administrator sets for the whole ward."""

    idle_lock_min: float = 5
    # How long a recording goes on behind the lock.
    locked_recording_min: float = 30
    clipboard_s: float = 120
    # Whether copied text starts with the patient's identifiers.
    heads_copies: bool = True
    # How long after signing audio is erased. None keeps it for good.
    audio_days: int | None = None

    def check(self) -> None:
        for name, (least, most) in POLICY_RANGES.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise WardnoteError(_OUT_OF_RANGE[name].format(least, most))


class Preferences(msgspec.Struct, frozen=True):
    # The language that a new note starts in.
    language: str = "en"
    # The microphone's name, or "" for the system's default.
    microphone: str = ""
    # The keys that differ from the usual ones, by command.
    keys: dict[str, str] = msgspec.field(default_factory=dict)
    llm: LlmSettings = msgspec.field(default_factory=LlmSettings)
    policy: Policy = msgspec.field(default_factory=Policy)


class Settings:
    def __init__(self, db: Database) -> None:
        self._db = db

    def read(self) -> Preferences:
        stored = {name: msgspec.json.decode(value) for name, value in self._db.run("SELECT * FROM settings")}
        return msgspec.convert(stored, Preferences)

    def write(self, preferences: Preferences) -> None:
        with self._db.transaction():
            for name, value in msgspec.structs.asdict(preferences).items():
                self._db.run(
                    "INSERT OR REPLACE INTO settings VALUES (?, ?)", name, msgspec.json.encode(value)
                )
