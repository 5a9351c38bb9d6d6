import os
import subprocess
import sys
import time

import numpy as np
import pytest

from wardnote.audio import RATE
from wardnote.audio.play import Player


def tone(start, most):
    """440 Hz for the first second, and 880 Hz from then on."""
    times = np.arange(start, start + most) / RATE
    return (0.5 * np.sin(2 * np.pi * np.where(times < 1, 440, 880) * times)).astype(np.float32)


def test_the_stretch_asked_for_reaches_the_device_at_its_own_pitch(sound_device):
    player = Player()
    with sound_device.listening():
        player.play(tone, RATE, RATE + RATE // 2).finished.result(timeout=60)
        time.sleep(0.3)
    player.close()
    heard = sound_device.heard()
    pitch = np.abs(np.fft.rfft(heard)).argmax() * RATE / len(heard)
    assert abs(pitch - 880) < 20
    assert 0.4 < np.square(heard).sum() / (0.5**2 / 2) / RATE < 0.6


@pytest.mark.parametrize("speed", [0.75, 2])
def test_another_speed_changes_the_length_and_keeps_the_pitch(sound_device, speed):
    player = Player()
    with sound_device.listening():
        player.play(tone, 0, RATE, speed).finished.result(timeout=60)
        time.sleep(0.3)
    player.close()
    heard = sound_device.heard()
    assert abs(np.abs(np.fft.rfft(heard)).argmax() * RATE / len(heard) - 440) < 10
    assert np.square(heard).sum() / (0.5**2 / 2) / RATE == pytest.approx(1 / speed, rel=0.15)


def test_playing_again_stops_what_was_playing(sound_device):
    player = Player()
    endless = player.play(tone, 0, 3600 * RATE)
    player.play(tone, 0, RATE // 10).finished.result(timeout=60)
    player.close()
    assert endless.finished.done()


def test_no_output_device_gives_one_clear_message(sound_device, tmp_path):
    (tmp_path / "none.conf").write_text("pcm.!default { type pulse }")
    script = (
        "from wardnote.audio.play import Player\n"
        "print(Player().play(lambda start, most: [], 0, 1).finished.exception())"
    )
    silent = {"ALSA_CONFIG_PATH": str(tmp_path / "none.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    told = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | silent, capture_output=True, text=True
    )
    assert "no speaker or headphones" in told.stdout
