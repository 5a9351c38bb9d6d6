"""What an annotator can do to the dictionary. Each action is one change, saved whole or not at all.

Every call may take a moment, and any thread may make it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from msgspec.structs import replace

from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry, Pair, form_key
from wardnote.note.transcript import tidy
from wardnote.store.people import Account
from wardnote.store.store import Store
from wardnote.store.terms import Action, Change, Revision
from wardnote.store.verdicts import Kind, Verdict
from wardnote.terms.vetting import Vetted
from wardnote.workspace.access import Access
from wardnote.workspace.dictionary.reference import Reference
from wardnote.workspace.dictionary.standing import Standing, Waiting, can_be_sure, shipped_pairs


@dataclass(frozen=True)
class ImportPreview:
    additions: list[Entry]
    # Each entry of the file that disagrees with the ward's dictionary, and those that it would replace.
    conflicts: list[tuple[Entry, list[Entry]]]
    # What the guard keeps out.
    refused: list[Vetted]
    unchanged: int


class Curation:
    def __init__(self, store: Store, access: Access, standing: Standing, reference: Reference) -> None:
        self._store, self._access = store, access
        self._standing, self._reference = standing, reference

    @property
    def _account(self) -> Account:
        return self._access.require("annotator")

    def waiting(self) -> list[Waiting]:
        self._access.require("annotator", even_locked=True)
        return self._standing.queue()

    def entries(self) -> list[Entry]:
        """The ward's own, retired ones included."""
        return self._standing.book().entries

    def forms_of(self, entry: Entry) -> list[Entry]:
        """Every entry in use with this term and language, for giving them all a preferred spelling."""
        known = shipped_pairs() | self._standing.book().stored
        same = (each for each in known.values() if (each.term, each.language) == (entry.term, entry.language))
        return [each for each in same if each.trust != "retired"]

    def approve(self, entries: Sequence[Entry]) -> list[Entry]:
        """Gives those that now wait for a second approval. An ordinary word is made ambiguous."""
        return self._write([_cautious(each) for each in self._vetted(entries)], (), "approved")

    def save(self, entries: Sequence[Entry], replaces: Sequence[Entry] = ()) -> list[Entry]:
        """Adds, edits or merges, and approves the result exactly as it is given."""
        vetted = [each.entry for each in self._vetted(entries)]
        return self._write(vetted, replaces, "edited" if replaces else "added")

    def retire(self, entries: Sequence[Entry]) -> None:
        """They are proposed no more, shipped or not. A lesson is dismissed, and never reaches terms.db."""
        self._write((), entries, "retired")

    def dismissed(self) -> list[Entry]:
        self._access.require("annotator", even_locked=True)
        verdicts = reversed(self._standing.book().verdicts.values())
        return [
            replace(verdict.entry, trust="learned") for verdict in verdicts if verdict.kind == "dismissed"
        ]

    def bring_back(self, entries: Iterable[Entry]) -> None:
        """Returns dismissed lessons to the queue."""
        self._access.require("annotator")
        with self._standing.lock:
            with self._store.transaction():
                for entry in entries:
                    self._store.verdicts.take_back_dismissal(entry)
                self._access.log("changed dictionary", detail="brought back")
            self._standing.forget_verdicts()

    def history(self, term: str | None = None) -> list[Change]:
        return self._store.terms.changes(term)

    def revisions(self, change: Change, most: int = 500) -> list[Revision]:
        return self._store.terms.revisions(change.id, most)

    def roll_back(self, change: Change) -> None:
        """An entry that came from the queue returns to it."""
        with self._standing.lock:
            revisions, stored = self._store.terms.revisions(change.id), self._standing.book().stored
            if change.action == "rolled back":
                raise WardnoteError("A rollback cannot be rolled back. Make the change again instead.")
            if stale := next(
                (each.entry for each in revisions if stored.get(each.entry.pair) != each.after), None
            ):
                raise WardnoteError(f"{stale.term} has changed since. Roll the later change back first.")
            with self._store.terms.transaction():
                reverse = [Revision(after, before) for before, after in revisions]
                self._store.terms.change(reverse, "rolled back", self._account.name, undoes=change.id)
                self._store.verdicts.take_back(change.id)
                self._access.log("changed dictionary", detail=f"rolled back change {change.id}")
            self._standing.forget()

    def preview_import(self, entries: Sequence[Entry]) -> ImportPreview:
        ours: dict[str, list[Entry]] = {}
        for entry in self.entries():
            ours.setdefault(_place(entry), []).append(entry)
        theirs = list({entry.pair: entry for entry in entries if entry.trust != "retired"}.values())
        listed = {(_place(entry), entry.term) for entry in theirs}
        additions, conflicts, refused, unchanged = [], [], [], 0
        for vetted in self._reference.vet(theirs):
            entry = _cautious(vetted)
            near = [each for each in ours.get(_place(entry), ()) if _share_a_language(each, entry)]
            same = [each for each in near if each.term == entry.term]
            rivals = [e for e in near if e.trust != "retired" and (_place(e), e.term) not in listed]
            if vetted.refusal:
                refused.append(vetted)
            elif any(_already_says(each, entry, vetted.entry.ambiguous) for each in same):
                unchanged += 1
            elif same or rivals:
                conflicts.append((entry, same + rivals))
            else:
                additions.append(entry)
        return ImportPreview(additions, conflicts, refused, unchanged)

    def import_entries(self, preview: ImportPreview, *, replace_conflicts: bool = False) -> list[Entry]:
        conflicts = preview.conflicts if replace_conflicts else []
        entries = preview.additions + [theirs for theirs, _ in conflicts]
        return self._write(entries, [each for _, ours in conflicts for each in ours], "imported")

    def _vetted(self, entries: Sequence[Entry]) -> list[Vetted]:
        vetted = self._reference.vet([replace(e, term=tidy(e.term), heard=tidy(e.heard)) for e in entries])
        if refused := next((each for each in vetted if each.refusal), None):
            raise WardnoteError(
                f"{refused.entry.heard} → {refused.entry.term} is not allowed. {refused.refusal}"
            )
        return vetted

    def _write(self, wanted: Sequence[Entry], unwanted: Sequence[Entry], action: Action) -> list[Entry]:
        with self._standing.lock:
            self._access.require("annotator")
            book, is_alone = (
                self._standing.book(),
                sum(not a.is_disabled for a in self._store.people.accounts()) == 1,
            )
            rulings: dict[Pair, tuple[Entry, Kind]] = {}
            for entry in unwanted:
                is_lesson = entry.trust == "learned" and entry.pair not in book.stored
                rulings[entry.pair] = replace(entry, trust="retired"), "dismissed" if is_lesson else "retired"
            for entry in wanted:
                is_final = self._is_final(entry, book.verdicts.get(entry.pair), is_alone)
                rulings[entry.pair] = (
                    replace(entry, trust="approved" if is_final else "unapproved"),
                    "approved" if is_final else "proposed",
                )
            revisions = [
                Revision(book.stored.get(pair), entry)
                for pair, (entry, kind) in rulings.items()
                if kind != "dismissed"
            ]
            recorded = [ruling for ruling in rulings.values() if can_be_sure(ruling[0])]
            # The verdicts are committed first. Without their entries, they trust nothing.
            with self._store.terms.transaction():
                change_id = (
                    self._store.terms.change(revisions, action, self._account.name) if revisions else None
                )
                verdicts = self._store.verdicts.add(recorded, self._account, change_id)
                self._access.log(
                    "changed dictionary", detail=f"change {change_id}" if change_id else "dismissed"
                )
            self._standing.note_change(revisions, verdicts)
        return [entry for entry, kind in rulings.values() if kind == "proposed"]

    def _is_final(self, entry: Entry, last: Verdict | None, is_alone: bool) -> bool:
        if entry.category != "drug" or not can_be_sure(entry):
            return True
        if not last or not last.is_about(entry) or last.kind not in ("proposed", "approved"):
            return False
        is_a_later_day = datetime.fromisoformat(last.at).astimezone().date() < date.today()
        return last.kind == "approved" or last.author_id != self._account.id or (is_alone and is_a_later_day)


def _cautious(vetted: Vetted) -> Entry:
    return replace(vetted.entry, ambiguous=vetted.entry.ambiguous or vetted.is_ordinary)


def _place(entry: Entry) -> str:
    """Two entries conflict if they give one heard form two terms, or one term two spellings."""
    return form_key(entry.heard) or f" {form_key(entry.term)}"


def _share_a_language(one: Entry, other: Entry) -> bool:
    return one.language == other.language or "" in (one.language, other.language)


def _already_says(ours: Entry, theirs: Entry, is_marked_ambiguous: bool) -> bool:
    return (
        ours.trust != "retired"
        and ours.language in ("", theirs.language)
        and theirs.category in ("", ours.category)
        and ours.ambiguous >= is_marked_ambiguous
    )
