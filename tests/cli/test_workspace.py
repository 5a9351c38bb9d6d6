import os
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait

from support.commands import WARDNOTE, without_display
from support.corpus import dictate, rows_in
from support.kept import keep, sql
from support.ward import NAME, PASSWORD
from wardnote.workspace.people.accounts import sign_in


def workspace(*arguments, typed=(PASSWORD,), home=None):
    return subprocess.run(
        [*WARDNOTE, "workspace", *map(str, arguments)],
        env=without_display() | {"WARDNOTE_HOME": str(home or os.environ["WARDNOTE_HOME"])},
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
    )


def test_a_backup_beside_a_busy_window_restores_elsewhere_with_the_recovery_code(ward, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(workspace, "backup", tmp_path)
        # With no gap at all between writes, SQLite's polling for the lock can starve.
        while not wait([running], 0.02).done:
            keep(ward.workspace, "Meanwhile", seconds=0)
    assert running.result().returncode == 0, running.result().stderr
    path, other = running.result().stdout.strip(), tmp_path / "other"
    assert "--overwrite" in workspace("backup", path).stderr
    ward.workspace.audit.verify()

    typed = ward.recovery_code, "a new password"
    restored = workspace("restore", path, "--recovery-code", typed=typed, home=other)
    assert restored.returncode == 0, restored.stderr
    assert workspace("verify", typed=typed[1:], home=other).returncode == 0


def test_verify_prints_the_last_hash_or_fails_with_the_cause(ward):
    good = workspace("verify")
    assert good.returncode == 0 and good.stdout.split()[-1] == ward.workspace.audit.verify()[1]
    sql(ward.workspace, "UPDATE audit SET deed = 'viewed' WHERE id = 1")
    bad = workspace("verify")
    assert (bad.returncode, bad.stderr) == (1, "wardnote: Row 1 of the audit log has been changed.\n")


def test_restoring_says_what_would_be_lost_and_asks(ward, tmp_path):
    workspace("backup", tmp_path / "b")
    keep(ward.workspace, "Later")
    ward.workspace.close()
    declined = workspace("restore", tmp_path / "b")
    assert declined.returncode == 1 and "Nothing was restored" in declined.stderr
    agreed = workspace("restore", tmp_path / "b", typed=(PASSWORD, "y"))
    assert agreed.returncode == 0 and "Later notes that will be lost: 1." in agreed.stderr
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert not ward.workspace.notes.exists(1)


def test_a_corpus_is_exported_only_after_its_warning(ward, tmp_path):
    dictate(ward.workspace, "Slept well.", "Quenby ate.")
    dictate(ward.workspace, "Il a bien dormi.", language="fr")
    folder = tmp_path / "corpus"
    declined = workspace("corpus", folder)
    assert declined.returncode == 1 and "not encrypted" in declined.stderr and not folder.exists()
    agreed = workspace("corpus", folder, "--yes", "--language", "en")
    assert agreed.stdout.split() == [str(folder / "en" / "manifest.jsonl")], agreed.stderr
    assert "not encrypted" in agreed.stderr and "(holds a name or an ID): 1" in agreed.stderr
    assert [row["reference"] for row in rows_in(folder)] == ["Slept well."] and not (folder / "fr").exists()
