"""A few of the kills that tests/benchmarks/kills.py makes by the hundred."""

import pytest

from durability.killing import Trial
from support.ward import NAME, PASSWORD
from wardnote.workspace.people.accounts import sign_in


def test_kills_at_random_moments_lose_no_acknowledged_action(sound_device, tmp_path):
    trial = Trial(tmp_path)
    assert sum(trial.run(seed).acknowledged for seed in (0, 19, 2, 3))


def test_a_lost_action_would_be_noticed(sound_device, tmp_path):
    trial = Trial(tmp_path)
    trial.run(0)
    workspace = sign_in(tmp_path / "workspace", NAME, PASSWORD, runs_jobs=False)
    workspace.station.store._db.run("DELETE FROM note_rows WHERE CAST(body AS TEXT) LIKE '%\"Decided\"%'")
    workspace.close()
    with pytest.raises(AssertionError, match="Killed while"):
        trial.run(1)
