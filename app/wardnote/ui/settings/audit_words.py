"""Rights and audited deeds, as people read them."""

from collections.abc import Mapping

from PySide6.QtCore import QObject

from wardnote.store.audit import Deed, Event
from wardnote.store.people import Right
from wardnote.ui.settings.audit_details import AuditDetails


class AuditWords(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rights: dict[Right, str] = {
            "nurse": self.tr("Nurse"),
            "annotator": self.tr("Annotator"),
            "administrator": self.tr("Administrator"),
        }
        self.details = AuditDetails(self, self.rights)
        # The deeds, under the kind that the filter offers.
        self.kinds: dict[str, dict[Deed, str]] = {
            self.tr("Listening"): {"played": self.tr("Listened")},
            self.tr("Reading and searching"): {"viewed": self.tr("Viewed"), "searched": self.tr("Searched")},
            self.tr("Writing and signing"): {
                "created": self.tr("Created"),
                "decided": self.tr("Decided"),
                "edited": self.tr("Edited"),
                "signed": self.tr("Signed"),
                "added addendum": self.tr("Added an addendum"),
                "moved": self.tr("Moved the note"),
                "changed event time": self.tr("Changed the event's time"),
            },
            self.tr("Copies and exports"): {
                "copied": self.tr("Copied"),
                "exported": self.tr("Exported"),
                "exported audit": self.tr("Exported the audit log"),
                "backed up": self.tr("Backed up"),
            },
            self.tr("Erasures and holds"): {
                "erased audio": self.tr("Erased the audio"),
                "erased note": self.tr("Erased the note"),
                "held": self.tr("Placed a hold"),
                "released": self.tr("Released a hold"),
            },
            self.tr("Sign-ins"): {
                "signed in": self.tr("Signed in"),
                "failed sign-in": self.tr("Failed sign-in"),
                "locked": self.tr("Locked"),
                "unlocked": self.tr("Unlocked"),
                "signed out": self.tr("Signed out"),
                "recovered": self.tr("Used the recovery code"),
            },
            self.tr("Administration"): {
                "added account": self.tr("Added an account"),
                "changed account": self.tr("Changed an account"),
                "changed password": self.tr("Changed a password"),
                "changed settings": self.tr("Changed settings"),
                "changed dictionary": self.tr("Changed the dictionary"),
                "imported ward list": self.tr("Imported a ward list"),
                "restored": self.tr("Restored a backup"),
            },
        }
        self._deeds = {deed: text for kind in self.kinds.values() for deed, text in kind.items()}

    def cells(self, event: Event, names: Mapping[int, str]) -> tuple[str, ...]:
        patient = event.patient_identifier or (self.tr("Erased") if event.patient_id else "")
        return (
            f"{event.at.astimezone():%Y-%m-%d %H:%M:%S}",
            event.account or "Wardnote",
            self._deeds.get(event.deed, event.deed),
            str(event.note_id or ""),
            patient,
            self.details.said(event.detail, names),
        )
