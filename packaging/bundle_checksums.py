"""A bundle's list of files, in the form that `sha256sum --check` reads."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

LIST = "SHA256SUMS"


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write(bundle: Path) -> None:
    # Last comes the file that the installer asks for by name, so a list that was cut short is noticed.
    files = sorted((p for p in bundle.rglob("*") if p.is_file()), key=lambda p: (p.name == "bundle.json", p))
    lines = (f"{digest(path)}  {path.relative_to(bundle).as_posix()}\n" for path in files)
    (bundle / LIST).write_bytes("".join(lines).encode())


def read(bundle: Path) -> dict[str, str]:
    """Each file's checksum. Empty if the list is missing or damaged."""
    try:
        lines = (bundle / LIST).read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError):
        return {}
    found = [re.fullmatch("([0-9a-f]{64})  (.+)", line) for line in lines]
    sums = {match[2]: match[1] for match in found if match}
    return sums if all(found) and "bundle.json" in sums else {}


def faults(folder: Path, sums: dict[str, str]) -> list[str]:
    return [
        f"{name} {fault}" for name, expected in sums.items() if (fault := _fault(folder / name, expected))
    ]


def _fault(path: Path, expected: str) -> str:
    try:
        return "" if digest(path) == expected else "is damaged"
    except FileNotFoundError:
        return "is missing"
    except OSError as error:
        return f"cannot be read ({error.strerror})"
