"""A note for other programs: Wardnote's own JSON, and a FHIR R4 DocumentReference."""

from base64 import b64encode
from hashlib import sha1

import msgspec

from wardnote.export.sheet import Sheet
from wardnote.note.turns import turns_of

_NURSE_NOTE = {"coding": [{"system": "http://loinc.org", "code": "34746-8"}], "text": "Nursing note"}


def as_json(sheet: Sheet) -> bytes:
    note, patient, turns = sheet.note, sheet.note.patient, []
    for turn in (turn for turn in turns_of(sheet.lines) if turn.text):
        (start, end), part = turn.times_s(sheet.lines), sheet.cast[turn.speaker]
        who = {"speaker": turn.speaker, "role": part.role, "detail": part.detail}
        turns.append(who | {"role_confirmed": part.confirmed, "start": start, "end": end, "text": turn.text})
    return _encoded(
        {
            "id": note.uid,
            "status": "signed" if note.signed_at else "draft",
            "patient": {"name": patient.name, "id": patient.identifier, "bed": patient.bed},
            "language": note.language,
            "event_at": note.event_at,
            "author": note.author,
            "dictated_at": note.created_at,
            "signer": note.signer,
            "signed_at": note.signed_at,
            "text": sheet.text,
            "turns": turns,
            "pending": [
                {"heard": edit.before, "proposed": edit.choices, "tier": edit.tier}
                for line in sheet.lines
                for edit in line.pending
            ],
            "addenda": sheet.addenda,
        }
    )


def as_fhir(sheet: Sheet) -> bytes:
    """People are named by identifier and display, since the receiving server's own ids are unknown here."""
    note = sheet.note
    text = sheet.framed(sheet.text, sheet.identifiers, *sheet.bylines).encode()
    attachment = {
        "contentType": "text/plain; charset=utf-8",
        "language": note.language,
        "data": b64encode(text).decode(),
        "size": len(text),
        "hash": b64encode(sha1(text, usedforsecurity=False).digest()).decode(),
        "creation": note.created_at,
    }
    authors = dict.fromkeys([note.author, *(addendum.author for addendum in sheet.addenda)])
    return _encoded(
        {
            "resourceType": "DocumentReference",
            "id": note.uid,
            "identifier": [{"system": "urn:ietf:rfc:3986", "value": f"urn:uuid:{note.uid}"}],
            "status": "current",
            "docStatus": "amended" if sheet.addenda else "final" if note.signed_at else "preliminary",
            "type": _NURSE_NOTE,
            "subject": {
                "type": "Patient",
                "identifier": {"value": note.patient.identifier},
                "display": note.patient.name,
            },
            "date": sheet.addenda[-1].at if sheet.addenda else note.signed_at or note.created_at,
            "author": [{"display": name} for name in authors],
            **({"authenticator": {"display": note.signer}} if note.signer else {}),
            **({"description": sheet.captions.draft} if sheet.draft_mark else {}),
            "content": [{"attachment": attachment}],
            "context": {"period": {"start": note.event_at}},
        }
    )


def _encoded(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
