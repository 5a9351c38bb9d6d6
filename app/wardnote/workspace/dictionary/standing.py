"""Where every entry stands now, worked out from terms.db and the verdicts, and kept until they change."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from msgspec.structs import replace

from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import Entry, Pair, form_key
from wardnote.lexicon.lexicon import is_abbreviation
from wardnote.lexicon.shipped import shipped_entries
from wardnote.pipeline import Pipeline
from wardnote.store.lessons import Tally
from wardnote.store.store import Store
from wardnote.store.terms import Revision
from wardnote.store.verdicts import Verdict
from wardnote.terms.uses import Use
from wardnote.workspace.jobs.worker import Worker

# "unapproved" is a row of terms.db that nobody approved on this ward.
Why = Literal["learned", "second approval", "rejected", "unapproved"]

# Accepting a proposal takes one key and little thought.
_ACCEPTED_COUNTS = 0.4
_RECENT_NOTES, _FEWEST_REJECTIONS = 10, 3


@dataclass(frozen=True)
class Waiting(Tally):
    why: Why = "learned"

    @property
    def weight(self) -> float:
        return (self.typed + _ACCEPTED_COUNTS * self.accepted) * self.people


@dataclass(frozen=True)
class Book:
    verdicts: dict[Pair, Verdict]
    # The rows of terms.db as they are, and with the trust that the verdicts bear out.
    stored: dict[Pair, Entry]
    entries: list[Entry]


@cache
def shipped_pairs() -> dict[Pair, Entry]:
    return {entry.pair: entry for code in LANGUAGES for entry in shipped_entries(code)}


def can_be_sure(entry: Entry) -> bool:
    """A formulary's name is only ever found by sound, so its approval needs no record."""
    return bool(entry.heard) or is_abbreviation(entry.term)


class Standing:
    """Safe from any thread. Whoever changes the dictionary holds `lock`, and never inside a transaction."""

    def __init__(self, store: Store) -> None:
        self._store, self.lock = store, threading.RLock()
        self._book: Book | None = None
        self._queue: list[Waiting] | None = None

    def forget(self) -> None:
        with self.lock:
            self._book = self._queue = None

    def forget_verdicts(self) -> None:
        """For a change that leaves terms.db alone, so that no worker has to arrange its entries again."""
        with self.lock:
            if book := self._book:
                self._book = Book(self._store.verdicts.latest(), book.stored, book.entries)
            self._queue = None

    def note_change(self, revisions: Sequence[Revision], verdicts: Iterable[Verdict]) -> None:
        """Brings the book up to date with a saved change. Reading a large one again takes a second."""
        with self.lock:
            book, changed = self.book(), {each.entry.pair: each.entry for each in revisions}
            latest = book.verdicts | {verdict.entry.pair: verdict for verdict in verdicts}
            stored, trusted = dict(book.stored), dict(zip(book.stored, book.entries, strict=True))
            for pair, entry in changed.items():
                # As in terms.db, a changed entry goes last.
                for known in (stored, trusted):
                    known.pop(pair, None)
                stored[pair], trusted[pair] = entry, _as_trusted(entry, latest.get(pair))
            self._book = Book(latest, stored, list(trusted.values()) if changed else book.entries)
            self._queue = None

    def book(self) -> Book:
        with self.lock:
            if self._book is None:
                verdicts = self._store.verdicts.latest()
                stored = {entry.pair: entry for entry in self._store.terms.entries()}
                trusted = [_as_trusted(entry, verdicts.get(pair)) for pair, entry in stored.items()]
                self._book = Book(verdicts, stored, trusted)
            return self._book

    def queue(self) -> list[Waiting]:
        """What is being rejected comes first, and then what most people corrected most often."""
        with self.lock:
            if self._queue is None:
                self._queue = sorted(self._waiting(), key=lambda each: (each.why != "rejected", -each.weight))
            return self._queue

    def take_in(self, language: str, uses: Sequence[Use]) -> None:
        """Demotes the entries that a newly signed note has rejected once too often."""
        with self.lock:
            for use in uses:
                if use.is_listed and not use.accepted:
                    self._demote_if_due(language, use)
            self._queue = None

    def _demote_if_due(self, language: str, use: Use) -> None:
        book, form = self.book(), form_key(use.heard)
        # A term gains a capital where it opens a sentence.
        terms = use.term, use.term[0].lower() + use.term[1:]
        pairs = [(code, form, term) for code in (language, "") for term in terms]
        listed = (known[pair] for known in (book.stored, shipped_pairs()) for pair in pairs if pair in known)
        entry = next(listed, Entry(use.term, use.heard.lower(), language))
        last = book.verdicts.get(entry.pair)
        if entry.ambiguous or entry.trust == "retired" or (last and last.kind == "demoted"):
            return
        record = self._store.uses.recent_record(entry, last.at if last else "", _RECENT_NOTES)
        if record.rejected >= max(_FEWEST_REJECTIONS, record.accepted):
            self._store.verdicts.add([(entry, "demoted")], author=None)
            self.forget_verdicts()

    def _waiting(self) -> Iterable[Waiting]:
        book, tallies = self.book(), {each.entry.pair: each for each in self._store.lessons.tallies()}
        reasons: dict[Pair, tuple[Entry, Why]] = {}
        for entry in book.entries:
            if entry.trust == "unapproved":
                last = book.verdicts.get(entry.pair)
                reasons[entry.pair] = (
                    entry,
                    "second approval" if last and last.kind == "proposed" else "unapproved",
                )
        for pair, verdict in book.verdicts.items():
            if verdict.kind == "demoted":
                reasons[pair] = replace(verdict.entry, trust="demoted"), "rejected"
        for pair, tally in tallies.items():
            is_listed = pair in book.stored or ("", *pair[1:]) in book.stored or pair in shipped_pairs()
            if not is_listed and not (pair in book.verdicts and book.verdicts[pair].kind == "dismissed"):
                reasons.setdefault(pair, (tally.entry, "learned"))
        for pair, (entry, why) in reasons.items():
            tally = tallies.get(pair, Tally(entry))
            yield Waiting(entry, tally.typed, tally.accepted, tally.people, why)


def _as_trusted(entry: Entry, last: Verdict | None) -> Entry:
    """Anyone can edit terms.db, so an entry counts as approved only if notes.db says so."""
    is_borne_out = last and last.kind in ("approved", "demoted") and last.is_about(entry)
    is_claimed = entry.trust == "approved" and can_be_sure(entry)
    return replace(entry, trust="unapproved") if is_claimed and not is_borne_out else entry


class Teacher:
    """Sends a worker's pipeline only what has changed since it was last sent."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._worker: Worker[Any] | None = None
        self._entries: list[Entry] | None = None
        self._lessons: list[Entry] | None = None

    def bring_up_to_date(self, worker: Worker[Any], served: type[Pipeline] = Pipeline) -> None:
        if worker is not self._worker:
            self._worker, self._entries, self._lessons = worker, None, None
        entries = self._standing.book().entries
        lessons = [each.entry for each in self._standing.queue() if each.why in ("learned", "rejected")]
        if entries is not self._entries:
            sent, wanted = set(self._entries or ()), set(entries)
            worker.call(served.amend, list(sent - wanted), [entry for entry in entries if entry not in sent])
            self._entries = entries
        if lessons != self._lessons:
            worker.call(served.remind, lessons)
            self._lessons = lessons
