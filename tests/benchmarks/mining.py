"""How many of a manifest's terms mining recovers, and how many of its pairs are right.

python tests/benchmarks/mining.py [--shipped] [FOLDER...]    (folders of ko.jsonl, vi.jsonl and so on)
"""

import sys
from contextlib import nullcontext
from pathlib import Path

from learning import no_shipped_entries

from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import Entry, form_key
from wardnote.manifest import Item, read_manifest
from wardnote.terms.mining import Sample, mine

CASES = Path(__file__).parent / "cases"


def is_right(entry: Entry, item: Item) -> bool:
    """The term is a listed one or whole words of one, and the form has the same letters on each side."""
    old, new = (f"^{form_key(text)}$" for text in (item.text, item.reference))
    heard, term = form_key(entry.heard), form_key(entry.term)
    if not any(f" {entry.term.lower()} " in f" {each.lower()} " for each in item.terms):
        return False
    # Beside another term the letters differ, and only the other side can be checked.
    words = [form_key(word) for each in item.terms for word in each.split()]
    for at in (n for n in range(len(old)) if old.startswith(heard, n)):
        for to in (n for n in range(len(new)) if new.startswith(term, n)):
            opens = old[at - 1] == new[to - 1] or new[:to].endswith(tuple(words))
            closes = old[at + len(heard)] == new[to + len(term)] or new[to + len(term) :].startswith(
                tuple(words)
            )
            if opens and closes:
                return True
    return False


def measure(path: Path, with_terms: bool) -> None:
    language, items = LANGUAGES[path.stem], read_manifest(path)
    samples = [Sample(item.reference, item.text, item.terms if with_terms else ()) for item in items]
    entries = [each.entry for each in mine(samples, language)]
    right = [entry for entry in entries if any(is_right(entry, item) for item in items)]
    found = {entry.term.lower() for entry in right}
    wanted = {term.lower() for item in items for term in item.terms if term.lower() not in item.text.lower()}
    units = wanted & {unit.lower() for unit in language.units}
    by_word = {term for term in wanted if term in found or set(term.split()) <= found}
    print(
        f"{path.stem} terms column {'given' if with_terms else 'withheld'}: {len(wanted & found)} whole and "
        f"{len(by_word)} whole or by word of {len(wanted)} terms ({len(units)} are units); "
        f"{len(right)} of {len(entries)} pairs right"
    )
    if with_terms:
        print("  missed:", sorted(wanted - by_word - units))
    if wrong := [(entry.heard, entry.term) for entry in entries if entry not in right]:
        print("  wrong:", wrong)


if __name__ == "__main__":
    folders = [Path(each) for each in sys.argv[1:] if each != "--shipped"]
    with nullcontext() if "--shipped" in sys.argv else no_shipped_entries():
        for folder in folders or [CASES / "notes", CASES / "second" / "notes"]:
            print(folder)
            for file in sorted(folder.glob("*.jsonl")):
                measure(file, with_terms=True)
                measure(file, with_terms=False)
