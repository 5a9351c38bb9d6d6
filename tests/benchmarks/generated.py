"""Seeded inputs for features.py. The words come from frequency lists, so no rule was tuned to them."""

import csv
import json
import random
from functools import cache
from itertools import accumulate

from wardnote.language import language_for
from wardnote.lexicon.shipped import shipped_entries

USER, PASSWORD = "Lan Nguyen", "long enough"


@cache
def _vocabulary(language):
    import wordfreq

    script = str.isalpha if language_for(language).writes_latin else lambda word: "가" <= min(word) <= "힣"
    words = list(filter(script, wordfreq.top_n_list(language, 10_000)))
    weights = list(accumulate(1 / (rank + 10) for rank in range(len(words))))
    # French and English terms have few heard forms, if any.
    forms = [(entry.heard or entry.term, entry.term) for entry in shipped_entries(language)]
    return words, weights, [form for form in forms if len(form[0]) > 2]


def pairs(language, count):
    """Sentences as heard and as meant: ten ordinary words, a dose and two terms, of which one is garbled."""
    rng, (words, weights, forms) = random.Random(count), _vocabulary(language)
    for _ in range(count):
        (heard, term), (other, other_term) = rng.sample(forms, 2)
        at = rng.randrange(1, len(other))
        garbled = other[:at] + rng.choice(heard) + other[at + 1 :]
        a, b, c = (" ".join(rng.choices(words, cum_weights=weights, k=k)) for k in (3, 4, 3))
        frame = f"{a.capitalize()} {{}} {b} {{}} {rng.randint(1, 500)} mg {c}."
        yield frame.format(heard, garbled), frame.format(term, other_term)


def sentences(language, count):
    return [heard for heard, _ in pairs(language, count)]


def names(count):
    rng, found = random.Random(count), {}
    while len(found) < count:
        syllables = (rng.choice("bcdfglmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(3, 4)))
        found["".join(syllables) + rng.choice(["mab", "nib", "zole", "pril", "mycin", "dine"])] = None
    return list(found)


def text_file(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def json_lines(path, records):
    return text_file(path, "".join(json.dumps(record) + "\n" for record in records))


def table(path, header, rows):
    if path.suffix == ".xlsx":
        from wardnote.export.table import write_table

        write_table(header, rows, path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    return path


def formulary(path, count):
    return table(path, ["term", "category"], [[name, "drug"] for name in names(count)])


def manifest(path, count):
    return json_lines(path, ({"text": heard, "reference": meant} for heard, meant in pairs("ko", count)))


def speech(path, count):
    import numpy as np

    from support.speech import silence, speak, write_wav

    said = [part for text in sentences("en", count) for part in (speak(text), silence(0.6))]
    return write_wav(path, np.concatenate(said))


def workspace(folder, *, notes=0, lines=5, terms=0):
    """Its notes are signed and have audio. It is left open."""
    from support.corpus import dictate
    from wardnote.lexicon.entry import Entry
    from wardnote.workspace.people.accounts import create_workspace, sign_in

    create_workspace(folder, USER, PASSWORD, "en")[0].close()
    opened = sign_in(folder, USER, PASSWORD, runs_jobs=False)
    said = [meant for _, meant in pairs("en", notes * lines)]
    for at in range(0, len(said), lines):
        dictate(opened, *said[at : at + lines])
    if terms:
        preview = opened.dictionary.preview_import([Entry(name) for name in names(terms)])
        opened.dictionary.import_entries(preview, replace_conflicts=False)
    return opened
