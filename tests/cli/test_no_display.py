import sys

import pytest

from support.commands import wardnote

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")


def test_demo_prints_a_corrected_sample_and_saves_nothing(home):
    done = wardnote("demo")
    assert done.returncode == 0 and "Foley catheter를" in done.stdout
    assert not list(home.iterdir())


def test_the_app_says_so_and_names_transcribe():
    done = wardnote()
    assert done.returncode == 1 and "no display" in done.stderr and "wardnote transcribe" in done.stderr
