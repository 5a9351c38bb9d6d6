import json

import pytest

from support.ward import NAME, sign
from wardnote.errors import WardnoteError
from wardnote.note.transcript import Span


def test_a_persons_rows_carry_their_name_and_a_machines_carry_none(ward):
    note = ward.write("Slept well.")
    note.type({0: Span(0, 5)}, "Ate")
    assert sign(note) == "Ate well."
    with pytest.raises(WardnoteError, match="signed note"):
        note.type({0: Span(0, 0)}, "x")

    rows = ward.workspace._store._db.run(
        "SELECT body, name FROM note_rows LEFT JOIN accounts ON accounts.id = author_id"
    )
    authors = {json.loads(body)["type"]: name for body, name in rows}
    assert authors == {"Started": NAME, "Heard": None, "Typed": NAME, "Signed": NAME}
    assert (note.summary.author, note.summary.signer) == (NAME, NAME)
