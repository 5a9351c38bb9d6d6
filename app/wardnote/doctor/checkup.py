"""Runs every check, for the command line and for the window."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wardnote.doctor.databases import check_databases
from wardnote.doctor.finding import Finding
from wardnote.doctor.llm import check_ollama
from wardnote.doctor.microphone import check_microphone
from wardnote.doctor.models import Load, check_speaker_model, check_speech_models, load_apart
from wardnote.doctor.room import check_disk, check_memory
from wardnote.doctor.writing import check_fonts, check_input_method
from wardnote.errors import cause_of
from wardnote.folders import home_folder
from wardnote.llm.settings import LlmSettings
from wardnote.store.copies import Told
from wardnote.store.settings import Preferences
from wardnote.workspace.administration.verifying import Verified, verify
from wardnote.workspace.workspace import Workspace

Topic = Literal["microphone", "memory", "disk", "fonts", "input method", "models", "ollama", "databases"]


@dataclass(frozen=True)
class Checkup:
    folder: Path
    preferences: Preferences
    # The server to contact, if any.
    llm: LlmSettings | None = None
    verify: Callable[[], Verified] | None = None
    load: Load = load_apart
    is_recording: bool = False

    @classmethod
    def beside(cls, workspace: Workspace, told: Told) -> "Checkup":
        """For the running app, whose own worker tries the models."""
        station, preferences = workspace.station, workspace.preferences
        folder = station.store.folder or home_folder()
        # Asked now, since the screen may have locked by the time that the databases' turn comes.
        may_verify = workspace.has_accounts and workspace.may("administrator")
        return cls(
            folder,
            preferences,
            preferences.llm if preferences.llm.model else None,
            (lambda: verify(folder, station.store.key, told)) if may_verify else None,
            station.runner.try_model,
            station.recording is not None and station.recording.state != "stopped",
        )

    def checks(self) -> dict[Topic, Callable[[], Iterable[Finding]]]:
        """The slow ones come last."""
        left_alone = Finding("note", "This was left alone, because a recording is under way.")
        return {
            "microphone": lambda: [
                left_alone if self.is_recording else check_microphone(self.preferences.microphone)
            ],
            "memory": lambda: [check_memory()],
            "disk": lambda: [check_disk(self.folder)],
            "fonts": check_fonts,
            "input method": lambda: [check_input_method()],
            "models": lambda: [
                *check_speech_models(self.preferences.language, self.load),
                check_speaker_model(),
            ],
            # A language model would take the processor from the recogniser.
            "ollama": lambda: [left_alone if self.is_recording and self.llm else check_ollama(self.llm)],
            "databases": lambda: [check_databases(self.folder, None if self.is_recording else self.verify)],
        }

    def run(self) -> Iterator[tuple[Topic, list[Finding]]]:
        """One check that breaks does not stop the others."""
        for topic, check in self.checks().items():
            try:
                findings = list(check())
            except Exception as error:
                findings = [Finding("problem", cause_of(error))]
            yield topic, findings
