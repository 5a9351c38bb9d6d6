"""What to adapt, and how. The command line reads the defaults here without importing torch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    language: str
    model: str
    name: str
    epochs: int = 3
    # In place of whole passes.
    steps: int | None = None
    learning_rate: float = 1e-3
    attention_guide: bool = False
