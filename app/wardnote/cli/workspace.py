"""`wardnote workspace`: back up, restore, verify and export a corpus."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from wardnote.cli.options import FILE, LANGUAGE, confirm
from wardnote.cli.signing_in import credentials_of, name_among, secret, user_option
from wardnote.errors import WardnoteError
from wardnote.folders import home_folder
from wardnote.splits import Split

if TYPE_CHECKING:
    from wardnote.store.copies import Told
    from wardnote.workspace.administration.corpus import Exported
    from wardnote.workspace.administration.restoring import Plan

_CORPUS_WARNING = (
    "The corpus holds patient data, in voices and text, and is not encrypted. Erasing a note in Wardnote"
    " does not erase it there. Keep it on an encrypted disk, and delete it when you are done."
)
_LEFT_OUT = {
    "no audio": "no audio",
    "addendum": "an addendum may correct it",
    "reworded": "content was added, removed or changed in review",
    "identifying": "holds a name or an ID",
    "untranscribed": "some speech has no text",
    "other language": "in another language",
    "no words": "no words",
    "several speakers": "more than one speaker",
}


@click.group()
def workspace() -> None:
    """Back up, restore and verify the workspace, or export a corpus. For administrators."""


@workspace.command()
@click.argument("file", type=FILE)
@user_option
@click.option("--overwrite", is_flag=True, help="Replace the file if it exists.")
def backup(file: Path, user: str | None, overwrite: bool) -> None:
    """Write an encrypted backup to FILE, or to a dated file if that is a folder. The app can stay open."""
    from wardnote.workspace.administration.backups import Backups, usual_name, visiting

    path = file / usual_name() if file.is_dir() else file
    if path.exists() and not overwrite:
        raise WardnoteError(f"{path} exists already. To replace it, add --overwrite.")
    with visiting(*credentials_of(user)) as visit, _progress() as told:
        Backups(*visit).back_up(path, told)
    click.echo(path)


@workspace.command()
@user_option
def verify(user: str | None) -> None:
    """Check both databases, the audit chain and every signed note. The app can stay open."""
    from wardnote.workspace.administration.backups import Backups, visiting

    with visiting(*credentials_of(user)) as visit, _progress() as told:
        found = Backups(*visit).verify(told)
    click.echo("Both databases are whole.")
    click.echo(f"Signed notes that match their record: {found.signed_notes:,}")
    click.echo(f"Rows in the audit chain: {found.audit_rows:,}")
    click.echo(f"Last hash: {found.last_hash}")


@workspace.command()
@click.argument("file", type=FILE)
@user_option
@click.option("--recovery-code", is_flag=True, help="Ask for the recovery code, and set a new password.")
@click.option("--yes", is_flag=True, help="Replace the workspace without asking.")
def restore(file: Path, user: str | None, recovery_code: bool, yes: bool) -> None:
    """Restore a backup into an empty folder, or over its own workspace. Close the app first."""
    from wardnote.workspace.administration.restoring import restoring

    folder = home_folder()
    with _progress() as told, restoring(file, folder, told) as restore:
        told(1)
        user = user or name_among(restore.names())
        if recovery_code:
            code = secret("Recovery code", "recovery code")
            plan = restore.prepare(user, secret(f"New password for {user}", "new password", twice=True), code)
        else:
            plan = restore.prepare(user, secret(f"Password for {user}", "password"))
        told(1)
        made = f" of {restore.manifest.made_at.astimezone():%Y-%m-%d %H:%M}" if restore.manifest else ""
        click.echo(f"The backup{made} is whole. Notes in it: {plan.notes:,}.", err=True)
        for line in _consequences(plan):
            click.echo(line, err=True)
        if plan.carried and not yes:
            confirm(f"Replace the workspace in {folder}?", "Nothing was restored.")
        kept = restore.finish()
    click.echo(f"Restored into {folder}", err=True)
    if kept:
        click.echo(f"What it replaced is kept, until the next erasure, in {kept}", err=True)


@workspace.command()
@click.argument("folder", type=FILE)
@user_option
@click.option("--language", type=LANGUAGE, help="Only notes in this language.")
@click.option("--yes", is_flag=True, help="Export without asking.")
def corpus(folder: Path, user: str | None, language: str | None, yes: bool) -> None:
    """Export signed notes to a new FOLDER, unencrypted, for evaluate and adapt. The app can stay open."""
    from wardnote.export.corpus import MANIFEST
    from wardnote.workspace.administration.backups import visiting
    from wardnote.workspace.administration.corpus import Corpus

    with visiting(*credentials_of(user)) as visit:
        speech = Corpus(*visit)
        speech.check(folder)
        click.echo(_CORPUS_WARNING, err=True)
        if not yes:
            confirm(f"Export patient data to {folder}?", "Nothing was exported.")
        with _progress() as told:
            exported = speech.export(folder, language, told)
    for line in _contents(exported):
        click.echo(line, err=True)
    if not exported.notes:
        raise WardnoteError("No signed note has speech that can be exported.")
    for code in exported.utterances:
        click.echo(folder / code / MANIFEST)


def _contents(exported: "Exported") -> Iterator[str]:
    yield f"Notes: {exported.notes:,}. Minutes of speech: {exported.seconds / 60:,.1f}."
    for code, sizes in exported.utterances.items():
        yield f"Utterances in {code}: " + ", ".join(f"{sizes[split]:,} {split}" for split in get_args(Split))
    for what, counts in (("Notes", exported.notes_left_out), ("Utterances", exported.utterances_left_out)):
        yield from (f"{what} left out ({_LEFT_OUT[why]}): {count:,}" for why, count in counts.most_common())


def _consequences(plan: "Plan") -> Iterator[str]:
    if (carried := plan.carried) is None:
        yield "Erasures, holds and account changes made after the backup are not in it. Make them again."
    elif carried.lost_notes is None:
        yield "The workspace's notes cannot be read. Any that were made after the backup will be lost."
    else:
        yield f"Later notes that will be lost: {carried.lost_notes:,}."
    if carried and carried.changed_notes:
        yield f"Notes that will lose later edits, signatures, addenda or moves: {carried.changed_notes:,}."
    if carried and carried.unreadable:
        yield f"Damaged, so later changes to them will be lost: {', '.join(carried.unreadable)}."
    if plan.stops_retention:
        yield "The retention period will be switched off. Place the holds again, then set it."
    elif plan.audio_days is not None:
        yield f"Once the app opens, it erases audio that was signed over {plan.audio_days} days ago."


@contextmanager
def _progress() -> Iterator["Told"]:
    """The bar clears itself at 1, so that a question can be asked."""
    from tqdm import tqdm

    with tqdm(total=1, bar_format="{percentage:3.0f}%|{bar}|", leave=False, disable=None) as bar:

        def told(fraction: float) -> None:
            bar.update(fraction - bar.n)
            if fraction >= 1:
                bar.clear()

        yield told
