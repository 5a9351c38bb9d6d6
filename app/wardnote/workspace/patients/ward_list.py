"""Reads the list of a ward's patients, and compares it with those who are known."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from wardnote.cells import Converted
from wardnote.errors import WardnoteError
from wardnote.language.folding import fold
from wardnote.note.transcript import tidy
from wardnote.store.patients import Patient, Patients
from wardnote.tables import NoHeader, Row, find_tables
from wardnote.workspace.patients.identifiers import plain_id

MOST_PATIENTS = 5000
# "before" and "after" are parts of the name that have a column of their own.
_HEADINGS = {
    "id": "id, patient id, patient identifier, identifier, patient number, patient no, pt id, pt no, pid,"
    " mrn, medical record number, hospital number, hospital no, chart no, chart number, nhs number,"
    " 등록번호, 환자번호, 환자등록번호, 병록번호, 차트번호, 진료번호, 환자 id,"
    " mã bệnh nhân, mã bn, mã người bệnh, mã nb, mã số, mã số bệnh nhân, mã số bn, mã y tế, số hồ sơ,"
    " ipp, n° ipp, nip, identifiant, identifiant patient, identifiant du patient, id patient, n° patient,"
    " numéro patient, numéro de patient, n° dossier, n° de dossier, numéro de dossier",
    "name": "name, patient name, patient's name, pt name, full name, patient, last name, surname,"
    " family name, 이름, 성명, 환자명, 환자, 환자 이름, 환자 성명, họ tên, họ và tên, tên,"
    " tên bệnh nhân, tên bn,"
    " tên người bệnh, họ tên bệnh nhân, họ và tên bệnh nhân, họ tên bn, họ tên người bệnh,"
    " họ và tên người bệnh, bệnh nhân, nom, nom du patient, nom patient, nom complet, nom et prénom,"
    " nom prénom, nom de famille, nom d'usage",
    "before": "first name, given name, forename, họ, họ đệm, họ lót, họ và tên đệm",
    "after": "prénom, prénoms",
    "bed": "bed, bed no, bed number, 병상, 침상, 병상번호, 침상번호, 베드, giường, số giường, giường số,"
    " giường bệnh, lit, n° lit, n° de lit, numéro de lit",
    "room": "room, room no, room number, 병실, 호실, 병실번호, phòng, số phòng, buồng, buồng bệnh, chambre",
}


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading.replace("º", "").replace("#", "no")))


_COLUMNS = {_key(heading): name for name, headings in _HEADINGS.items() for heading in headings.split(",")}


@dataclass(frozen=True)
class Listed:
    name: str
    identifier: str
    bed: str
    change: Literal["new", "moved", "same"]


@dataclass
class WardList:
    """What importing a file would do. With any problem, none of it is imported."""

    patients: list[Listed] = field(default_factory=list)
    leaving: list[Patient] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_ward_list(path: Path, known: Patients) -> WardList:
    try:
        tables = find_tables(path, ("id", "name"), naming=_column)
    except NoHeader as error:
        raise WardnoteError(
            f"{path.name} needs a header row with the patient's ID and name, such as"
            " “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên” or “IPP, Nom”."
        ) from error
    made, seen = WardList(), dict[str, Patient]()
    for table in tables:
        for number, row in table.rows(_HEADINGS):
            try:
                if listed := _listed(row, seen, known):
                    made.patients.append(listed)
            except WardnoteError as error:
                made.problems.append(f"{table.place}, row {number}: {error}")
            if len(made.patients) + len(made.problems) > MOST_PATIENTS:
                raise WardnoteError(f"{path.name} has more than {MOST_PATIENTS:,} patients. List one ward.")
    if not made.patients and not made.problems:
        raise WardnoteError(f"{path.name} lists no patient.")
    made.leaving = [patient for patient in known.listed() if _bare(patient.identifier) not in seen]
    made.warnings = _short_ids(made.patients)
    return made


def _column(heading: str) -> str:
    """A heading may be in two languages, as in "성명 (Name)"."""
    parts = heading, *re.split(r"[(/]", heading)[:1]
    return next((_COLUMNS[key] for key in map(_key, parts) if key in _COLUMNS), "")


def _bare(identifier: str) -> str:
    return identifier.lstrip("0").lower()


def _listed(row: Row, seen: dict[str, Patient], known: Patients) -> Listed | None:
    """None for an empty bed, and for a patient who was on an earlier row."""
    name = tidy(" ".join(row.get(part, "") for part in ("before", "name", "after")))
    identifier = _intact(row.get("id", ""))
    if not name and not identifier:
        return None
    if not name or not identifier:
        raise WardnoteError("A patient needs both a name and an ID.")
    if "\ufffd" in name or "?" in name:
        raise WardnoteError(f"The name {name} has lost letters. Save the list as .xlsx or as CSV UTF-8.")
    room, bed = (_intact(row.get(part, "")) for part in ("room", "bed"))
    bed = f"{room}-{bed}" if room and bed and not bed.startswith(f"{room}-") else bed or room
    earlier, stored = seen.get(_bare(identifier)), known.resembling(identifier)
    seen.setdefault(_bare(identifier), Patient(0, name, identifier, bed))
    for other in (earlier, stored):
        if other and (conflict := other.conflict(name, identifier)):
            raise WardnoteError(conflict)
    if earlier:
        if earlier.bed != bed:
            raise WardnoteError(f"The ID {identifier} is listed twice, with different beds.")
        return None
    return Listed(
        name, identifier, bed, "new" if not stored else "same" if bed in ("", stored.bed) else "moved"
    )


def _intact(cell: str) -> str:
    """Excel keeps 15 digits of a number, and makes a date of 3-1."""
    is_number = re.fullmatch(r"(?!\d{4}-\d\d-\d\d$)[A-Z-]*\d{1,15}(?:[ -]\d+)*", cell)
    if isinstance(cell, Converted) and not is_number:
        raise WardnoteError(
            f"A spreadsheet has turned an ID or a bed into {cell}."
            " Format the column as Text and type it again."
        )
    # Some hospital systems write ="007" to keep Excel off an ID, and some write a whole number as 7.0.
    return re.sub(r'^="(.*)"$|^(\d+)[.,]0$', r"\1\2", plain_id(cell))


def _short_ids(patients: list[Listed]) -> list[str]:
    """A hospital's IDs have one length, so a shorter one has probably lost its zeros."""
    numbers = [patient for patient in patients if patient.identifier.isdigit()]
    length = max((len(patient.identifier) for patient in numbers), default=0)
    short = [each.identifier for each in numbers if each.change == "new" and len(each.identifier) < length]
    if not short:
        return []
    return [
        f"Some IDs are shorter than the others, such as {short[0]}."
        " A spreadsheet may have dropped their leading zeros."
    ]
