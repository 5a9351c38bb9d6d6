"""The tables of both databases. A released migration never changes: add another."""

from sqlite_utils import Database, Migrations

NOTES = Migrations("notes")
TERMS = Migrations("terms")

# Rises whenever a list of notes could differ, so that the worklist asks again only then.
_LIST_VERSION = """
    CREATE TABLE list_version (number INTEGER NOT NULL);
    INSERT INTO list_version VALUES (0);
    CREATE TRIGGER list_added AFTER INSERT ON notes
        BEGIN UPDATE list_version SET number = number + 1; END;
    CREATE TRIGGER list_changed AFTER UPDATE ON notes
        BEGIN UPDATE list_version SET number = number + 1; END;
    CREATE TRIGGER list_erased AFTER DELETE ON notes
        BEGIN UPDATE list_version SET number = number + 1; END;
    CREATE TRIGGER list_patient AFTER UPDATE ON patients
        BEGIN UPDATE list_version SET number = number + 1; END
"""
_SEARCH = """
    CREATE VIRTUAL TABLE note_words USING fts5 (words, tokenize = ascii, columnsize = 0);
    INSERT INTO note_words (note_words, rank) VALUES ('secure-delete', 1);
    CREATE VIRTUAL TABLE note_vocabulary USING fts5vocab (note_words, instance);
    CREATE TABLE unindexed (note_id INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE);
    CREATE TRIGGER index_row AFTER INSERT ON note_rows
        BEGIN INSERT OR IGNORE INTO unindexed VALUES (new.note_id); END;
    CREATE TRIGGER index_addendum AFTER INSERT ON addenda
        BEGIN INSERT OR IGNORE INTO unindexed VALUES (new.note_id); END;
    CREATE TRIGGER index_name AFTER UPDATE OF name ON patients
        BEGIN INSERT OR IGNORE INTO unindexed SELECT id FROM notes WHERE patient_id = new.id; END;
    CREATE TRIGGER index_move AFTER UPDATE OF patient_id ON notes
        BEGIN DELETE FROM note_words WHERE rowid = new.id
        ; INSERT OR IGNORE INTO unindexed VALUES (new.id); END;
    -- Secure-delete clears the index's pages, but leaves the beginning of a word that is the key to a page.
    -- So the index is built anew in the rare case that a key begins no word that is left.
    CREATE TRIGGER index_erasure AFTER DELETE ON notes
        BEGIN DELETE FROM note_words WHERE rowid = old.id
        ; INSERT INTO note_words (note_words) SELECT 'rebuild' WHERE EXISTS (
            SELECT 1 FROM note_words_idx page WHERE length(page.term) > 1 AND substr(page.term, 2) IS NOT (
                SELECT substr(CAST(word.term AS BLOB), 1, length(page.term) - 1) FROM note_vocabulary word
                WHERE word.term >= CAST(substr(page.term, 2) AS TEXT) LIMIT 1)); END
"""


def _create(db: Database, statements: str) -> None:
    """A semicolon that ends a line ends a statement, so those inside a trigger must not."""
    for statement in statements.split(";\n"):
        db.execute(statement)


@NOTES()
def first_notes_tables(db: Database) -> None:
    _create(
        db,
        """
        CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL);
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            created_at TEXT NOT NULL,
            rights TEXT NOT NULL,
            is_disabled INTEGER NOT NULL);
        CREATE TABLE patients (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            identifier TEXT NOT NULL COLLATE NOCASE UNIQUE,
            bed TEXT NOT NULL,
            is_listed INTEGER NOT NULL DEFAULT 0);
        CREATE INDEX patients_without_zeros ON patients (ltrim(identifier, '0') COLLATE NOCASE);
        CREATE TABLE audit (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at TEXT NOT NULL,
            account_id INTEGER,
            deed TEXT NOT NULL,
            note_id INTEGER,
            patient_id INTEGER,
            detail TEXT NOT NULL,
            hash TEXT NOT NULL);
        CREATE INDEX audit_by_note ON audit (note_id);
        CREATE INDEX audit_by_patient ON audit (patient_id);
        CREATE INDEX audit_by_deed ON audit (deed);
        CREATE TABLE erased_so_far (bytes INTEGER NOT NULL);
        INSERT INTO erased_so_far VALUES (0);
        CREATE TABLE notes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,
            patient_id INTEGER NOT NULL REFERENCES patients,
            author_id INTEGER NOT NULL REFERENCES accounts,
            created_at TEXT NOT NULL,
            language TEXT NOT NULL,
            is_conversation INTEGER NOT NULL DEFAULT 0,
            notice TEXT NOT NULL DEFAULT '',
            signed_at TEXT,
            signer_id INTEGER REFERENCES accounts,
            event_at TEXT NOT NULL,
            copied_at TEXT,
            is_held INTEGER NOT NULL DEFAULT 0,
            audio_erased_at TEXT);
        CREATE TABLE addenda (
            id INTEGER PRIMARY KEY,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            author_id INTEGER NOT NULL REFERENCES accounts,
            at TEXT NOT NULL,
            reason TEXT NOT NULL,
            text TEXT NOT NULL);
        CREATE INDEX addenda_by_note ON addenda (note_id);
        CREATE INDEX notes_by_patient ON notes (patient_id);
        -- Holds all that the worklist filters by, so that filtering decrypts no note.
        CREATE INDEX notes_by_signing ON notes (signed_at, event_at, author_id, signer_id, patient_id,
            copied_at);
        CREATE TABLE note_rows (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            author_id INTEGER REFERENCES accounts,
            at TEXT NOT NULL,
            body BLOB NOT NULL);
        CREATE INDEX rows_by_note ON note_rows (note_id);
        CREATE TABLE audio (
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            start INTEGER NOT NULL,
            length INTEGER NOT NULL,
            peaks BLOB NOT NULL,
            flac BLOB NOT NULL,
            UNIQUE (note_id, start));
        -- Holds the peaks, so that drawing a waveform decrypts no audio.
        CREATE INDEX audio_outline ON audio (note_id, start, length, peaks);
        CREATE TABLE jobs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            kind TEXT NOT NULL,
            feed TEXT NOT NULL,
            text TEXT NOT NULL,
            position INTEGER NOT NULL,
            lines INTEGER NOT NULL,
            stopped TEXT,
            live INTEGER NOT NULL,
            UNIQUE (note_id, kind));
        CREATE TABLE lessons (
            id INTEGER PRIMARY KEY,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            line INTEGER NOT NULL,
            language TEXT NOT NULL,
            form TEXT NOT NULL,
            heard TEXT NOT NULL,
            term TEXT NOT NULL,
            category TEXT NOT NULL,
            ambiguous INTEGER NOT NULL,
            typed INTEGER NOT NULL,
            author_id INTEGER NOT NULL REFERENCES accounts,
            UNIQUE (note_id, line, form, term));
        CREATE INDEX lessons_by_pair ON lessons (form, term);
        CREATE TABLE verdicts (
            id INTEGER PRIMARY KEY,
            term TEXT NOT NULL,
            heard TEXT NOT NULL,
            language TEXT NOT NULL,
            category TEXT NOT NULL,
            ambiguous INTEGER NOT NULL,
            kind TEXT NOT NULL,
            author_id INTEGER REFERENCES accounts,
            at TEXT NOT NULL,
            change_id INTEGER);
        CREATE INDEX verdicts_by_change ON verdicts (change_id);
        CREATE TABLE lines (
            id INTEGER PRIMARY KEY,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            line INTEGER NOT NULL,
            language TEXT NOT NULL,
            text TEXT NOT NULL,
            form TEXT NOT NULL,
            start_s REAL,
            end_s REAL,
            UNIQUE (note_id, line));
        CREATE TABLE uses (
            id INTEGER PRIMARY KEY,
            note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
            line INTEGER NOT NULL,
            language TEXT NOT NULL,
            form TEXT NOT NULL,
            term TEXT NOT NULL,
            accepted INTEGER NOT NULL,
            at TEXT NOT NULL,
            UNIQUE (note_id, line, form, term));
        CREATE INDEX uses_by_pair ON uses (term, form, language, accepted)
        """,
    )
    _create(db, _LIST_VERSION)
    _create(db, _SEARCH)


@TERMS()
def first_terms_tables(db: Database) -> None:
    _create(
        db,
        """
        CREATE TABLE entries (
            term TEXT NOT NULL,
            heard TEXT NOT NULL,
            language TEXT NOT NULL,
            category TEXT NOT NULL,
            ambiguous INTEGER NOT NULL,
            trust TEXT NOT NULL CHECK (trust IN ('approved', 'unapproved', 'retired')),
            UNIQUE (language, heard, term));
        CREATE TABLE changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            action TEXT NOT NULL,
            author TEXT NOT NULL,
            at TEXT NOT NULL,
            size INTEGER NOT NULL,
            undoes INTEGER REFERENCES changes);
        CREATE TABLE history (
            change_id INTEGER NOT NULL REFERENCES changes,
            term TEXT NOT NULL,
            before TEXT NOT NULL,
            after TEXT NOT NULL);
        CREATE INDEX history_by_change ON history (change_id);
        CREATE INDEX history_by_term ON history (term)
        """,
    )
