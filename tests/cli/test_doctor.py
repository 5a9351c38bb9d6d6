import subprocess

from msgspec.structs import replace

from support.commands import WARDNOTE, wardnote, without_display
from support.ward import NAME, PASSWORD


def signed_in(password: str) -> subprocess.CompletedProcess[str]:
    command = [*WARDNOTE, "doctor", "--user", NAME]
    return subprocess.run(
        command, input=password, env=without_display(), capture_output=True, encoding="utf-8"
    )


def test_a_new_computer_is_told_what_to_get_and_nothing_is_made(home):
    done = wardnote("doctor")
    assert done.returncode == 1 and "wardnote models get large-v3-turbo" in done.stdout
    assert "no workspace yet" in done.stdout and "Traceback" not in done.stderr
    assert not list(home.iterdir())


def test_warnings_alone_do_not_fail(speech_model, sound_device, scripted_ollama):
    done = wardnote("doctor", "--llm", "scripted", "--llm-host", scripted_ollama.settings.host)
    assert done.returncode == 0, done.stdout
    assert "only silence" in done.stdout and "installed and loads" in done.stdout
    assert "scripted answers" in done.stdout and scripted_ollama.data == [{}]


def test_signing_in_checks_the_notes_and_still_contacts_no_server(ward, scripted_ollama):
    workspace = ward.workspace
    workspace.set_preferences(replace(workspace.preferences, llm=scripted_ollama.settings))
    done = signed_in(PASSWORD)
    assert "every signed note are whole" in done.stdout and "Quenby" not in done.stdout + done.stderr
    assert not scripted_ollama.paths
    refused = signed_in("a wrong one")
    assert "PROBLEM  Sign-in" in refused.stdout and "the notes' file is there" in refused.stdout
