"""An audit row's detail, which is stored in terse English, as people read it."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QObject

from wardnote.store.people import Right
from wardnote.ui.wording import LANGUAGE_NAMES

_SETTING = re.compile(r"(\w+)=('[^']*'|\([^)]*\)|[^,)]*)")


class AuditDetails(QObject):
    def __init__(self, parent: QObject, rights: Mapping[Right, str]) -> None:
        super().__init__(parent)
        self._words = {
            **{str(right): text for right, text in rights.items()},
            "disabled": self.tr("Disabled"),
            "a sentence": self.tr("A sentence"),
            "history": self.tr("History"),
            "dictated more": self.tr("Dictated more"),
            "conversations": self.tr("Conversations"),
            "command line": self.tr("Command line"),
            "recovery code": self.tr("Recovery code"),
            "made administrator": self.tr("Made administrator"),
            "dismissed": self.tr("Dismissed"),
            "brought back": self.tr("Back in the queue"),
            "discarded": self.tr("Draft discarded"),
            "consent withdrawn": self.tr("Consent withdrawn"),
            "after a crash or a restore": self.tr("After a crash or a restore"),
            "automatic": self.tr("Automatic backup"),
            "corpus": self.tr("Speech corpus"),
            "note": self.tr("Whole note"),
            "turns": self.tr("Turns"),
            "words": self.tr("Words"),
            "selection": self.tr("Selection"),
            "de-identified": self.tr("De-identified"),
        }
        self._patterns = {
            r"change (\d+)": self.tr("Change {0}"),
            r"rolled back change (\d+)": self.tr("Rolled back change {0}"),
            r"(\d+) patients": self.tr("Patients: {0}"),
            r"name of patient (\d+)": self.tr("Name of patient no. {0}"),
            r"to patient (\d+)": self.tr("To patient no. {0}"),
            r"from patient (\d+)": self.tr("From patient no. {0}"),
            r"after (\d+) days": self.tr("After {0} days"),
            r"backup of (\S+)": self.tr("Backup of {0}"),
            r"notes lost: (\d+)": self.tr("Notes lost: {0}"),
            r"not carried over: (.+)": self.tr("Not carried over: {0}"),
        }
        self._settings = {
            "idle_lock_min": self.tr("Idle lock (min): {0}"),
            "locked_recording_min": self.tr("Recording behind the lock (min): {0}"),
            "clipboard_s": self.tr("Clipboard (s): {0}"),
            "heads_copies": self.tr("Patient above copies: {0}"),
            "audio_days": self.tr("Audio erased after (days): {0}"),
            "model": self.tr("Language model: {0}"),
            "host": self.tr("Address: {0}"),
            "allowed_host": self.tr("On-premises server: {0}"),
            "passes": self.tr("Passes: {0}"),
        }
        off = self.tr("Off")
        self._values = {"True": self.tr("On"), "False": off, "None": off, "": off, "roles": self.tr("Roles")}

    def said(self, detail: str, names: Mapping[int, str]) -> str:
        """What is not known here, such as a file's format, is shown as it is stored."""
        if detail.startswith(("Policy(", "LlmSettings(")):
            return " · ".join(
                self._settings[name].format(self._value(value))
                for name, value in _SETTING.findall(detail)
                if name in self._settings
            )
        if found := re.fullmatch(r"account (\d+):? ?(.*)", detail):
            state = ", ".join(self._words.get(word, word) for word in found[2].split())
            return ": ".join(filter(None, (names.get(int(found[1]), found[1]), state)))
        if found := re.fullmatch(r"speech model (\S+) for (\w+)", detail):
            language = LANGUAGE_NAMES.get(found[2], found[2])
            return self.tr("Speech model for {0}: {1}").format(language, found[1])
        return " · ".join(map(self._part, detail.split("; ")))

    def _part(self, part: str) -> str:
        for pattern, text in self._patterns.items():
            if found := re.fullmatch(pattern, part):
                return text.format(found[1])
        return self._words.get(part, part)

    def _value(self, written: str) -> str:
        items = (item.strip("'") for item in written.strip("(,)").split(", "))
        return ", ".join(self._values.get(item) or self._words.get(item, item) for item in items)
