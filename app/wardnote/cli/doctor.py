"""`wardnote doctor`: checks this computer, and says how to fix what is wrong."""

from contextlib import ExitStack

import click
from msgspec.structs import replace

from wardnote.cli.signing_in import credentials_of
from wardnote.errors import WardnoteError
from wardnote.folders import home_folder


@click.command()
@click.option("--user", metavar="NAME", help="Sign in. An administrator also gets the notes checked.")
@click.option("--llm", "llm_model", default="", metavar="MODEL", help="Also try this Ollama model.")
@click.option("--llm-host", metavar="HOST:PORT", help="Also try the Ollama at this address.")
def doctor(user: str | None, llm_model: str, llm_host: str | None) -> None:
    """Check this computer, and say how to fix what is wrong. The app can stay open."""
    from wardnote.doctor.checkup import Checkup
    from wardnote.store.settings import Preferences
    from wardnote.workspace.administration.backups import Backups, visiting

    problems, preferences, verify = 0, Preferences(), None
    with ExitStack() as stack:
        if user:
            try:
                store, access = stack.enter_context(visiting(*credentials_of(user)))
                preferences = store.settings.read()
                verify = Backups(store, access).verify if "administrator" in access.account.rights else None
            except WardnoteError as error:  # The other checks may show why.
                problems += 1
                _show("sign-in", "problem", str(error))
        llm = replace(preferences.llm, model=llm_model)
        if llm_host:
            llm = replace(llm, host=llm_host, allowed_host=llm_host)
        checkup = Checkup(home_folder(), preferences, llm if llm_model or llm_host else None, verify)
        for topic, findings in checkup.run():
            for finding in findings:
                problems += finding.level == "problem"
                _show(topic, *finding)
    if problems:
        raise WardnoteError(f"{problems} problem{'s' * (problems > 1)} to fix.")


def _show(topic: str, level: str, text: str, fix: str = "") -> None:
    loud = level.upper() if level in ("warning", "problem") else level
    click.echo(f"{loud:9}{topic.capitalize():14}{text}")
    if fix:
        click.echo(f"{'':23}{fix}")
