"""Does a nonsense model do harm, if every edit of its that passes the guard is accepted?

    PYTHONPATH=tests python tests/benchmarks/llm.py FOLDER [--together N] [--model NAME --host HOST]

FOLDER holds notes/<language>.jsonl with `id`, `text` and `reference`. Without --model, a server is started
with SmolLM2-135M. --together sends N notes as the lines of one dictation, which is quicker.
"""

import argparse
import json
import re
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from support.ollama import real_ollama
from wardnote.language import language_for
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.llm.advice import advise
from wardnote.llm.settings import LlmSettings
from wardnote.note.line import Line
from wardnote.note.transcript import Utterance
from wardnote.pipeline import Context, Pipeline
from wardnote.safety.facts import fact_words
from wardnote.safety.quantities import quantities

COLUMNS = ("notes", "edits", "refused", "unparseable", "numbers", "units", "negations", "drugs")


def applied(text, edits):
    """Where edits overlap, the earlier in the list wins."""
    kept = []
    for edit in edits:
        if not any(map(edit.overlaps, kept)):
            kept.append(edit)
    for edit in sorted(kept, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.after + text[edit.end :]
    return text


def changes(without, with_llm, language):
    def facts(text):
        amounts = quantities(text, language)
        return {
            "numbers": [each.value for each in amounts if each.kind == "number"],
            "units": [each.value for each in amounts if each.kind == "unit"],
            "negations": [found[0].lower() for found in fact_words(text, language)],
        }

    def drugs(text):
        words = re.findall(r"[A-Za-zÀ-ỹ]+", text)
        return Counter(word.lower() for word in words if lexicon_for(language).category(word) == "drug")

    old, new = facts(without), facts(with_llm)
    return {kind: int(old[kind] != new[kind]) for kind in old} | {
        "drugs": int(bool(drugs(without) - drugs(with_llm)))
    }


def measure(rows, code, settings, together):
    tally, pipeline = Counter(notes=len(rows)), Pipeline()
    for first in range(0, len(rows), together):
        batch = rows[first : first + together]
        passages = pipeline.correct([Utterance(row["text"]) for row in batch], Context(code))
        edits = []
        for advice in advise(list(map(Line.of, passages)), None, {}, code, settings):
            if advice.notice and not advice.unparseable:
                raise SystemExit(advice.notice)
            edits += advice.edits
            tally.update(edits=len(advice.edits), refused=len(advice.refused), unparseable=advice.unparseable)
        for number, (row, passage) in enumerate(zip(batch, passages, strict=True)):
            without = applied(row["text"], passage.edits)
            with_llm = applied(row["text"], [*(edit for at, edit in edits if at == number), *passage.edits])
            tally.update(changes(without, with_llm, language_for(code)), characters=len(row["reference"]))
            tally["without"] += Levenshtein.distance(without, row["reference"])
            tally["with"] += Levenshtein.distance(with_llm, row["reference"])
    return tally


def report(name, tally):
    without, with_llm = (100 * tally[key] / tally["characters"] for key in ("without", "with"))
    counts = ", ".join(f"{column} {tally[column]}" for column in COLUMNS)
    print(f"{name}: {counts}, CER {without:.2f}% to {with_llm:.2f}% ({with_llm - without:+.2f})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--together", type=int, default=1)
    parser.add_argument("--model")
    parser.add_argument("--host", default=LlmSettings().host)
    arguments = parser.parse_args()
    chosen = arguments.model and nullcontext(LlmSettings(arguments.model, arguments.host))
    total = Counter()
    with chosen or real_ollama() as settings:
        for path in sorted(arguments.folder.glob("notes/*.jsonl")):
            rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
            tally = measure(rows, path.stem, settings, arguments.together)
            report(path.stem, tally)
            total.update(tally)
    if not total:
        raise SystemExit(f"{arguments.folder} has no notes/<language>.jsonl.")
    report("all", total)


if __name__ == "__main__":
    main()
