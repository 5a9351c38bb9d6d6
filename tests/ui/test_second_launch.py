import subprocess
import sys
from contextlib import closing

from support.window import PATIENCE_MS, passage
from wardnote.ui.shell.instance import Instance


def test_a_second_launch_raises_the_first_window_and_ends(qtbot, reviewing, home, tmp_path):
    window = reviewing(passage("Slept well.")).window
    window.showMinimized()
    with closing(Instance()) as first, closing(Instance()) as elsewhere:
        assert first.claim(home) and elsewhere.claim(tmp_path)
        launch = "from wardnote.ui.app import run; raise SystemExit(run())"
        with subprocess.Popen([sys.executable, "-c", launch]) as second:
            try:
                qtbot.waitUntil(lambda: second.poll() is not None, timeout=PATIENCE_MS)
            finally:
                second.kill()
    assert second.returncode == 0
    assert not window.isMinimized()
    with closing(Instance()) as later:
        assert later.claim(home)
