"""How long the annotator waits with 100,000 entries in the ward's dictionary.

python tests/benchmarks/dictionary.py
"""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from text import invented_terms, rng

from wardnote.lexicon.entry import Entry
from wardnote.store.terms import Revision, Terms
from wardnote.workspace.people.accounts import create_workspace


def milliseconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started)


def main():
    entries = [Entry(entry.term, entry.heard) for entry in invented_terms(100_000)]
    with tempfile.TemporaryDirectory() as folder:
        terms = Terms(Path(folder))
        terms.change([Revision(None, entry) for entry in entries], "imported", "Benchmark")
        terms.close()
        workspace = create_workspace(Path(folder), "Benchmark", "long enough", "ko")[0]
        workspace._store.verdicts.add([(entry, "approved") for entry in entries if entry.heard], None)
        workspace.dictionary._standing.forget()
        search = workspace.reference.search
        written = partial(search, by_sound=False)
        print(f"opening: {milliseconds(written, ''):.0f} ms")
        for query in ("foley", "폴리"):
            first, by_sound = milliseconds(written, query), milliseconds(search, query)
            print(f"first search for {query}: {first:.0f} ms, and by sound {by_sound:.0f} ms")
        queries = [(e.heard or e.term)[: rng.randint(2, 9)] for e in rng.sample(entries, 200)]
        times = [milliseconds(search, query) for query in queries]
        print(f"search: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
        for term, heard in (("zorbaflex", "조르바플렉스"), ("mepiflon", "메피플론")):
            approving = milliseconds(workspace.dictionary.approve, [Entry(term, heard, "ko")])
            print(f"approval: {approving:.0f} ms, and the next search {milliseconds(search, heard):.0f} ms")
        workspace.close()


if __name__ == "__main__":
    main()
