import shutil
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from support.kept import contents
from wardnote.errors import WardnoteError
from wardnote.store.copies import AUTOMATIC_BACKUPS
from wardnote.store.database import Database
from wardnote.store.keys import new_key
from wardnote.store.migrations import NOTES, TERMS
from wardnote.store.terms import entries_at_face_value

both = pytest.mark.parametrize(
    ("name", "today", "key"),
    [("notes.db", NOTES, new_key()), ("terms.db", TERMS, None)],
    ids=["notes", "terms"],
)
HAS_IT = "SELECT count(*) FROM sqlite_master WHERE name = 'made_up'"


def next_version(today: Migrations, *statements: str) -> Migrations:
    later = Migrations(today.name)
    later._migrations = list(today._migrations)

    @later()
    def made_up(db):
        for statement in ("CREATE TABLE made_up (id INTEGER)", *statements):
            db.execute(statement)

    return later


@both
def test_a_migration_backs_up_first_and_only_then(tmp_path, name, today, key):
    for _ in range(2):
        Database(tmp_path / name, today, key).close()
    assert not (tmp_path / AUTOMATIC_BACKUPS).exists()
    with closing(Database(tmp_path / name, next_version(today), key)) as upgraded:
        assert upgraded.value(HAS_IT)
    [kept] = (tmp_path / AUTOMATIC_BACKUPS).glob("*/*")
    assert kept.name == name and (b"CREATE TABLE" in kept.read_bytes()) == (key is None)
    with closing(Database(kept, today, key)) as earlier:
        assert not earlier.value(HAS_IT)


@both
def test_a_migration_that_fails_or_cannot_back_up_changes_nothing(tmp_path, name, today, key):
    Database(tmp_path / name, today, key).close()
    (tmp_path / AUTOMATIC_BACKUPS).touch()
    with pytest.raises(WardnoteError, match="was not upgraded"):
        Database(tmp_path / name, next_version(today), key)
    (tmp_path / AUTOMATIC_BACKUPS).unlink()
    with pytest.raises(WardnoteError, match="syntax"):
        Database(tmp_path / name, next_version(today, "nonsense"), key)
    with closing(Database(tmp_path / name, today, key)) as db:
        assert not db.value(HAS_IT)


@both
@pytest.mark.parametrize("folder", ["closed", "crashed"])
def test_a_newer_database_is_refused_untouched(tmp_path, name, today, key, folder):
    def stored():
        return {file: data for file, data in contents(tmp_path).items() if not file.endswith("-shm")}

    (tmp_path / "closed").mkdir()
    with closing(Database(tmp_path / "closed" / name, next_version(today), key)):
        shutil.copytree(tmp_path / "closed", tmp_path / "crashed")
    before = stored()
    with pytest.raises(WardnoteError, match=f"{name} was written by a newer version"):
        Database(tmp_path / folder / name, today, key)
    if not key:
        with pytest.raises(WardnoteError, match="newer version"):
            entries_at_face_value(tmp_path / folder)
    assert stored() == before


def test_a_full_disk_is_named_and_loses_nothing(tmp_path):
    with closing(Database(tmp_path / "notes.db", NOTES, new_key())) as db:
        db.run("INSERT INTO settings VALUES ('kept', 1)")
        db.run("PRAGMA max_page_count = 1")
        with pytest.raises(WardnoteError, match=r"disk is full.*Nothing that was stored has been lost"):
            db.run("INSERT INTO settings VALUES ('big', zeroblob(1000000))")
        assert db.run("SELECT name FROM settings") == [("kept",)]
