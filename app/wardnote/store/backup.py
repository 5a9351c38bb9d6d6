"""The backup file: a ZIP of the workspace's files, with a manifest that only the workspace's key can seal."""

import hashlib
import hmac
import shutil
import zipfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import msgspec

from wardnote.errors import WardnoteError
from wardnote.store.connections import NewerVersionError
from wardnote.store.copies import Told, copy, part_of, pinned
from wardnote.store.database import Database
from wardnote.store.erasure import ERASED_FILE, Erasures
from wardnote.store.keys import KEY_FILE, KeyFile
from wardnote.store.migrations import NOTES
from wardnote.store.notes import NOTES_FILE
from wardnote.store.store import Store
from wardnote.store.terms import TERMS_FILE

SUFFIX = ".wardnote-backup"
_FORMAT, _MANIFEST = 1, "manifest.json"
_FILES = NOTES_FILE, TERMS_FILE, KEY_FILE, ERASED_FILE
_BLOCK = 1 << 20


class _Versioned(msgspec.Struct, frozen=True):
    format: int


class Manifest(_Versioned, frozen=True):
    made_at: datetime
    sha256: dict[str, str]
    seal: str = ""

    def seal_by(self, key: bytes) -> str:
        unsealed = msgspec.json.encode(msgspec.structs.replace(self, seal=""))
        return hmac.new(key, b"wardnote backup " + unsealed, "sha256").hexdigest()


def write_backup(
    store: Store, folder: Path, parts: Path, check: Callable[[Path], object], told: Told
) -> Path:
    """Copies the workspace to the empty folder `parts`, shows that to `check`, and packs it there."""
    made_at = datetime.now(UTC)
    with ExitStack() as reading:
        # Approvals in one database refer to changes in the other, so both are taken at one moment.
        with store.transaction(), pinned(folder / TERMS_FILE, None) as terms:
            notes = reading.enter_context(pinned(folder / NOTES_FILE, store.key))
            [(erased_bytes,)] = notes.execute("SELECT bytes FROM erased_so_far").fetchall()
            copy(terms, parts / TERMS_FILE, None)
        copy(notes, parts / NOTES_FILE, store.key, part_of(told, 0, 0.5))
    KeyFile.read(folder / KEY_FILE).write(parts / KEY_FILE)
    (parts / ERASED_FILE).touch()
    if (folder / ERASED_FILE).exists():
        shutil.copyfile(folder / ERASED_FILE, parts / ERASED_FILE)
    if (parts / ERASED_FILE).stat().st_size != erased_bytes:
        # What was erased during the copying must not live on in it.
        with closing(Database(parts / NOTES_FILE, NOTES, store.key)) as copied:
            Erasures(copied, parts).catch_up()
    check(parts)
    packed = parts / "packed"
    _pack(parts, packed, store.key, made_at, part_of(told, 0.8, 1))
    return packed


def _pack(parts: Path, path: Path, key: bytes, made_at: datetime, told: Told) -> None:
    digests = {}
    with zipfile.ZipFile(path, "w") as archive:
        for name in _FILES:
            with (parts / name).open("rb") as source, archive.open(name, "w", force_zip64=True) as target:
                size = (parts / name).stat().st_size
                digests[name] = _pour(source, target, size, told if name == NOTES_FILE else None)
        manifest = Manifest(_FORMAT, made_at, digests)
        sealed = msgspec.structs.replace(manifest, seal=manifest.seal_by(key))
        archive.writestr(_MANIFEST, msgspec.json.encode(sealed))


def unpack(path: Path, into: Path, told: Told) -> Manifest:
    """Checks every file against the manifest. The seal is for whoever has the key to check."""
    try:
        with zipfile.ZipFile(path) as archive:
            listed = _read_manifest(archive)
            if msgspec.json.decode(listed, type=_Versioned).format > _FORMAT:
                raise NewerVersionError(path.name)
            manifest = msgspec.json.decode(listed, type=Manifest)
            for name in _FILES:
                with _member(archive, name) as source, (into / name).open("wb") as target:
                    size = archive.getinfo(name).file_size
                    digest = _pour(source, target, size, told if name == NOTES_FILE else None)
                if digest != manifest.sha256[name]:
                    raise zipfile.BadZipFile
    except (zipfile.BadZipFile, KeyError, EOFError, ValueError, RuntimeError, msgspec.DecodeError) as error:
        raise WardnoteError(f"{path.name} is damaged, cut short, or not a Wardnote backup.") from error
    return manifest


def _read_manifest(archive: zipfile.ZipFile) -> bytes:
    with _member(archive, _MANIFEST) as file:
        return file.read(_BLOCK)


def _member(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    info = archive.getinfo(name)
    # Wardnote compresses nothing, so no member can be larger than the file.
    if info.compress_type != zipfile.ZIP_STORED or info.header_offset < 0:
        raise zipfile.BadZipFile
    return archive.open(info)


def _pour(source: IO[bytes], target: IO[bytes], size: int, told: Told | None) -> str:
    digest, done = hashlib.sha256(), 0
    while block := source.read(_BLOCK):
        digest.update(block)
        done += target.write(block)
        if told:
            told(done / size)
    return digest.hexdigest()
