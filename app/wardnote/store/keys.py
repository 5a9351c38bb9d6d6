"""The key file: the database key, wrapped once for each password and once for the recovery code."""

import base64
import secrets
import textwrap
import unicodedata
from pathlib import Path

import msgspec
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import SecretBox

from wardnote.errors import WardnoteError
from wardnote.wholefiles import write_whole

KEY_FILE = "keys.json"


class WrappedKey(msgspec.Struct, frozen=True):
    salt: bytes
    # Stored with each key, so that the cost can rise without locking anyone out.
    passes: int
    memory_bytes: int
    box: bytes

    @classmethod
    def wrap(cls, key: bytes, secret: str) -> "WrappedKey":
        salt = secrets.token_bytes(argon2id.SALTBYTES)
        empty = cls(salt, argon2id.OPSLIMIT_MODERATE, argon2id.MEMLIMIT_INTERACTIVE, b"")
        return msgspec.structs.replace(empty, box=bytes(empty._lock(secret).encrypt(key)))

    def unwrap(self, secret: str) -> bytes | None:
        try:
            return self._lock(secret).decrypt(self.box)
        except CryptoError:
            return None

    def _lock(self, secret: str) -> SecretBox:
        typed = unicodedata.normalize("NFC", secret).encode()
        return SecretBox(argon2id.kdf(SecretBox.KEY_SIZE, typed, self.salt, self.passes, self.memory_bytes))


class KeyFile(msgspec.Struct):
    accounts: dict[str, WrappedKey]
    recovery: WrappedKey

    @classmethod
    def read(cls, path: Path) -> "KeyFile":
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise WardnoteError(f"The key file {path} cannot be read: {error}") from error

    def write(self, path: Path) -> None:
        """All or nothing: a torn key file would lose every note."""
        write_whole(path, msgspec.json.encode(self))


def new_key() -> bytes:
    return secrets.token_bytes(32)


def new_recovery_code() -> str:
    """120 random bits in groups of four. Base32 has no 0 or 1 to mistake for O or I."""
    return tidy_recovery_code(base64.b32encode(secrets.token_bytes(15)).decode())


def tidy_recovery_code(typed: str) -> str:
    """Forgives case, spacing, and the digits that handwriting makes of O, I and B."""
    letters = "".join(filter(str.isalnum, typed)).upper().translate(str.maketrans("018", "OIB"))
    return "-".join(textwrap.wrap(letters, 4))
