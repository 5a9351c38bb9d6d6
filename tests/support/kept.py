"""Notes to back up and erase, and a look at every page of a database with the key in hand."""

import subprocess
import zlib
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from support.ward import NAME, PASSWORD
from wardnote.export.text import note_text
from wardnote.note.review import Review
from wardnote.note.rows import Consented, Heard, Signed, Started
from wardnote.note.transcript import Passage, Utterance
from wardnote.store.connections import connect
from wardnote.workspace.administration.backups import Backups
from wardnote.workspace.administration.restoring import restoring

_PAGE, _RESERVED, _SALT = 4096, 80, 16


def keep(workspace, text, *, patient="Ana Silva", seconds=1, signed_days_ago=0, conversation=False) -> int:
    """A note whose audio is noise of its own. With `signed_days_ago` None, a draft."""
    store, author = workspace.station.store, workspace.account
    with store.transaction():
        who = store.patients.ensure(patient, f"00{zlib.crc32(patient.encode())}", "3")
        note_id = store.notes.create(who, author, Started("en"))
        workspace.access.log("created", note_id)
        if conversation:
            store.notes.append(note_id, Consented(), author)
        store.notes.append(note_id, Heard(0, Passage(Utterance(text), (), ())))
        for _ in range(seconds):
            store.recordings.append(note_id, np.random.default_rng().uniform(-1, 1, 16000).astype(np.float32))
        if signed_days_ago is not None:
            store.notes.append(note_id, Signed(note_text(Review(store.notes.rows(note_id).values()))), author)
            store.notes.set(note_id, signed_at=(datetime.now(UTC) - timedelta(signed_days_ago)).isoformat())
    return note_id


def sql(workspace, statement, *values):
    return workspace.station.store._db.run(statement, *values)


def pieces_of_audio(workspace, note_id) -> list[bytes]:
    """Some from every page that it fills."""
    chunks = sql(workspace, "SELECT flac FROM audio WHERE note_id = ?", note_id)
    return [flac[at : at + 16] for [flac] in chunks for at in range(200, len(flac) - 16, 1500)]


def set_period(workspace, days) -> None:
    old = workspace.preferences
    workspace.set_preferences(replace(old, policy=replace(old.policy, audio_days=days)))


def backups(workspace) -> Backups:
    return Backups(workspace.station.store, workspace.access)


def restore(path: Path, folder: Path, name=NAME, password=PASSWORD, code=None):
    with restoring(path, folder) as under_way:
        plan = under_way.prepare(name, password, code)
        under_way.finish()
    return plan


def change(path: Path, key: bytes | None, statement: str) -> None:
    with closing(connect(path, key)) as connection:
        connection.executescript(statement)


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def decrypted(folder: Path, key: bytes) -> bytes:
    """Every page of every notes.db and its log under the folder, in use or free, and all other files."""
    found = []
    for path in filter(Path.is_file, folder.rglob("*")):
        # Closing a file in this process would drop the open database's locks.
        data = subprocess.run(["cat", path], capture_output=True, check=True).stdout
        if path.name == "notes.db":
            pages = [data[max(at, _SALT) : at + _PAGE] for at in range(0, len(data), _PAGE)]
        elif path.name == "notes.db-wal":
            pages = [data[at : at + _PAGE] for at in range(32 + 24, len(data), 24 + _PAGE)]
        else:
            found.append(data)
            continue
        # In CBC, a page's IV can stand before it as a block of its own, so one call does them all.
        chained = b"".join(page[-_RESERVED:][:16] + page[:-_RESERVED] for page in pages)
        command = ["openssl", "enc", "-d", "-aes-256-cbc", "-nopad", "-K", key.hex(), "-iv", "0" * 32]
        found.append(subprocess.run(command, input=chained, capture_output=True, check=True).stdout)
    return b"".join(found)
