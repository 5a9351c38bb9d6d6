"""`wardnote terms`: import, export and list the dictionary."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wardnote.cli.mining import mine
from wardnote.cli.options import FILE, LANGUAGE, confirm
from wardnote.cli.signing_in import signed_in, user_option
from wardnote.errors import WardnoteError
from wardnote.folders import home_folder
from wardnote.language import LANGUAGES

if TYPE_CHECKING:
    from wardnote.lexicon.entry import Entry
    from wardnote.workspace.dictionary.curation import ImportPreview

_MOST_ADDITIONS_SHOWN = 20

_language_option = click.option("--language", type=LANGUAGE, help="Only entries that serve this language.")
_shipped_option = click.option("--shipped", is_flag=True, help="The shipped entries too.")


@click.group(commands=[mine])
def terms() -> None:
    """Import, export, list and mine dictionary entries."""


@terms.command("import")
@click.argument("file", type=FILE)
@user_option
@click.option("--yes", is_flag=True, help="Import without asking.")
@click.option("--replace", is_flag=True, help="In a conflict, take the file's entry, not the ward's.")
@click.option("--dry-run", is_flag=True, help="Show every change, and make none.")
def import_terms(file: Path, user: str | None, yes: bool, replace: bool, dry_run: bool) -> None:
    """Add the entries of a CSV, TSV, XLSX or terms.db file to the ward's dictionary."""
    from wardnote.store.exchange import read_dictionary

    entries = read_dictionary(file)
    with signed_in(user) as workspace:
        preview = workspace.dictionary.preview_import(entries)
        _show(preview, replace, None if dry_run else _MOST_ADDITIONS_SHOWN)
        count = len(preview.additions) + (len(preview.conflicts) if replace else 0)
        if dry_run or not count:
            click.echo("Nothing was imported.", err=True)
            return
        if not yes:
            confirm(f"Import {_counted(count)}?", "Nothing was imported.")
        waiting = workspace.dictionary.import_entries(preview, replace_conflicts=replace)
    click.echo(f"Imported {_counted(count)}.", err=True)
    if waiting:
        click.echo(f"Drugs that give check edits until a second approval: {len(waiting):,}.", err=True)


@terms.command()
@click.argument("file", type=FILE)
@_language_option
@_shipped_option
def export(file: Path, language: str | None, shipped: bool) -> None:
    """Write the ward's entries to a .csv, .tsv, .xlsx or .db file."""
    from wardnote.export.terms import exported, write_terms

    entries = exported(_entries(language, shipped), file)
    if not entries:
        raise WardnoteError("The ward has no entries to export. For the shipped ones, add --shipped.")
    write_terms(entries, file)
    click.echo(f"Wrote {_counted(len(entries))} to {file}", err=True)


@terms.command("list")
@_language_option
@_shipped_option
def list_terms(language: str | None, shipped: bool) -> None:
    """Print the ward's entries, separated by tabs."""
    from wardnote.cells import protected
    from wardnote.export.terms import cells_of
    from wardnote.terms.files import COLUMNS

    in_use = (entry for entry in _entries(language, shipped) if entry.trust != "retired")
    rows = [[*COLUMNS, "trust"], *([*cells_of(entry), entry.trust] for entry in in_use)]
    click.echo("\n".join("\t".join(map(protected, row)) for row in rows))


def _entries(language: str | None, with_shipped: bool) -> list["Entry"]:
    from wardnote.lexicon.shipped import shipped_entries
    from wardnote.store.terms import entries_at_face_value

    own = entries_at_face_value(home_folder())
    shipped = [entry for code in LANGUAGES for entry in shipped_entries(code)] if with_shipped else []
    # The ward's own come last, and so override.
    entries = {entry.pair: entry for entry in shipped + own}.values()
    return [entry for entry in entries if not language or entry.language in ("", language)]


def _show(preview: "ImportPreview", replaces: bool, most_additions: int | None) -> None:
    shown = preview.additions[:most_additions]
    lines = [f"add       {_described(entry)}" for entry in shown]
    if hidden := len(preview.additions) - len(shown):
        lines.append(f"add       {hidden:,} more, which --dry-run lists")
    for theirs, ours in preview.conflicts:
        outcome = "replaces" if replaces else "is left out; the ward has"
        lines.append(f"conflict  {_described(theirs)} {outcome} {', '.join(map(_described, ours))}")
    lines += (f"refused   {_described(each.entry)}: {each.refusal}" for each in preview.refused)
    lines.append(
        f"{len(preview.additions):,} to add, {len(preview.conflicts):,} in conflict,"
        f" {len(preview.refused):,} refused, {preview.unchanged:,} unchanged"
    )
    click.echo("\n".join(lines))


def _described(entry: "Entry") -> str:
    facts = (
        entry.language,
        entry.category,
        "ambiguous" * entry.ambiguous,
        "retired" * (entry.trust == "retired"),
    )
    about = ", ".join(filter(None, facts))
    return (f"{entry.heard} → " if entry.heard else "") + entry.term + (f" ({about})" if about else "")


def _counted(entries: int) -> str:
    return "1 entry" if entries == 1 else f"{entries:,} entries"
