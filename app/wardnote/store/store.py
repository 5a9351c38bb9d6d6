"""Everything that a workspace keeps."""

from contextlib import suppress
from pathlib import Path

from wardnote.store.addenda import Addenda
from wardnote.store.audit import Audit
from wardnote.store.database import Database
from wardnote.store.erasure import Erasures
from wardnote.store.examples import Examples
from wardnote.store.jobs import Jobs
from wardnote.store.lessons import Lessons
from wardnote.store.migrations import NOTES
from wardnote.store.notes import NOTES_FILE, Notes
from wardnote.store.patients import Patients
from wardnote.store.people import People
from wardnote.store.recordings import Recordings
from wardnote.store.settings import Settings
from wardnote.store.terms import Terms
from wardnote.store.uses import Uses
from wardnote.store.verdicts import Verdicts

# Opening takes room even to read. This file keeps it while the workspace is closed, in case the disk fills.
_RESERVE_FILE, _RESERVE_BYTES = "reserved-space", 1 << 17


class Store:
    def __init__(self, folder: Path | None, key: bytes) -> None:
        """Without a folder, nothing reaches the disk."""
        if folder:
            with suppress(OSError):
                (folder / _RESERVE_FILE).unlink()
        self._db = Database(folder and folder / NOTES_FILE, NOTES, key)
        self.folder, self.key = folder, key
        self.transaction, self.lock = self._db.transaction, self._db.lock
        self.audit = Audit(self._db)
        self.erasures = Erasures(self._db, folder)
        self.patients = Patients(self._db)
        self.addenda = Addenda(self._db)
        self.settings = Settings(self._db)
        self.people = People(self._db)
        self.notes = Notes(self._db)
        self.recordings = Recordings(self._db)
        self.jobs = Jobs(self._db)
        self.lessons = Lessons(self._db)
        self.verdicts = Verdicts(self._db)
        self.uses = Uses(self._db)
        self.examples = Examples(self._db)
        self.terms = Terms(folder)

    def close(self) -> None:
        self._db.close()
        self.terms.close()
        if self.folder:
            with suppress(OSError):
                (self.folder / _RESERVE_FILE).write_bytes(bytes(_RESERVE_BYTES))
