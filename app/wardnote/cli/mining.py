"""`wardnote terms mine`: proposes dictionary entries from references and recogniser output."""

import csv
import io
import sys
from pathlib import Path

import click

from wardnote.cli.models import ready_model
from wardnote.cli.options import FILE, language_option, model_option, warn
from wardnote.errors import WardnoteError
from wardnote.language import language_for


@click.command()
@click.argument("manifest", type=FILE)
@language_option
@model_option
def mine(manifest: Path, language: str, model: str | None) -> None:
    """Propose entries from references with their text or audio, as CSV."""
    from tqdm import tqdm

    from wardnote.cells import protected
    from wardnote.manifest import Item, read_manifest
    from wardnote.pipeline import Context, Pipeline
    from wardnote.terms import mining

    items, pipeline = read_manifest(manifest), Pipeline()
    name = ready_model(model, language) if any(item.text is None for item in items) else ""

    def heard(item: Item) -> str:
        if item.text is not None or item.audio is None:
            return item.text or ""
        from wardnote.audio.decode import decode

        passages = pipeline.hear_all(decode(item.audio), Context(language), name)
        return " ".join(passage.utterance.text for passage in passages)

    samples = []
    for item in tqdm(items, unit="row", leave=False, disable=None if name else True):
        try:
            samples.append(mining.Sample(item.reference, heard(item), item.terms))
        except WardnoteError as error:
            warn(f"{item.place}: {error}")

    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["term", "heard", "count", "language", "category", "ambiguous"])
    for mined in mining.mine(samples, language_for(language)):
        entry = mined.entry
        pair = map(protected, (entry.term, entry.heard))
        writer.writerow([*pair, mined.count, language, entry.category, "yes" * entry.ambiguous])
    click.echo(table.getvalue(), nl=False)
    sys.exit(len(samples) < len(items))
