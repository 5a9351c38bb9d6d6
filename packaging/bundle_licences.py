"""The licences and credits that travel with a bundle."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from bundle_wheels import distribution_in

from wardnote.speech.adapted import adaptation_in
from wardnote.speech.catalogue import catalogue

TEXTS = Path(__file__).parent / "bundle_files" / "licences"
_LICENCE_FILE = re.compile(r"(^|/)licenses/|(^|/)[^/]*(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)
_CODE = (".py", ".pyi", ".h", ".so", ".pyd", ".dll", "/")
_CREDITS = {
    "openai": "Whisper. Copyright (c) 2022 OpenAI. Changed: converted to int8 for CTranslate2 and ONNX.",
    "pyannote": "By the pyannote project and pyannoteAI. Not changed.",
}


def write_library_licences(wheels: list[Path], folder: Path) -> None:
    shutil.copytree(TEXTS, folder)
    (folder / "libraries").mkdir()
    notice = (TEXTS.parent / "NOTICE.txt").read_text(encoding="utf-8")
    for wheel in wheels:
        package = distribution_in(wheel)
        about = package.metadata.json
        kinds = [c.rpartition(":: ")[2] for c in about.get("classifier", []) if c.startswith("License ::")]
        stated = "" if "\n" in (text := str(about.get("license", "")).strip()) else text
        licence = about.get("license_expression") or stated or ", ".join(kinds) or "see its file"
        notice += f"{package.name} {package.version}: {licence}\n"
        (folder / "libraries" / f"{package.name}.txt").write_bytes(_licence_files(wheel))
    (folder / "NOTICE.txt").write_text(notice, encoding="utf-8")


def _licence_files(wheel: Path) -> bytes:
    """As one file, since some lie deeper than Windows can copy. The metadata has the credits."""
    with ZipFile(wheel) as archive:
        names = [
            name for name in archive.namelist() if _LICENCE_FILE.search(name) and not name.endswith(_CODE)
        ]
        names += [name for name in archive.namelist() if name.endswith(".dist-info/METADATA")]
        return b"".join(b"===== %s =====\n\n%s\n\n" % (name.encode(), archive.read(name)) for name in names)


def model_licence(name: str, folder: Path) -> str:
    adaptation = adaptation_in(folder)
    listing = catalogue(None).get(adaptation.base if adaptation else name)
    if listing is None:
        return f"{name} was added from a folder. Its makers' terms apply, and Wardnote does not know them.\n"
    lines = [name, _CREDITS[listing.repository.partition("/")[0]]]
    if adaptation:
        lines.append("Fine-tuned on a ward's own speech. Treat it as patient data.")
    lines.append(f"Source: https://huggingface.co/{listing.repository}, revision {listing.revision}")
    lines.append(f"Licence: {listing.licence}, https://spdx.org/licenses/{listing.licence}.html\n")
    lines += [text.read_text(encoding="utf-8") for text in TEXTS.glob(f"{listing.licence}.txt")]
    return "\n".join(lines)
