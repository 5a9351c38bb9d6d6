import numpy as np

from wardnote.audio import RATE
from wardnote.audio.level import Meter


def feed(meter, seconds, loudness):
    for _ in range(seconds * 10):
        meter.feed((loudness * np.sin(np.arange(RATE // 10) * 0.2)).clip(-1, 1).astype(np.float32))
    return meter.trouble


def test_a_muted_microphone_is_noticed_sooner_than_a_pause_to_think():
    meter = Meter()
    assert feed(meter, 4, 0) == "silent"
    assert feed(meter, 1, 0.05) == ""
    assert feed(meter, 6, 0) == ""
    assert feed(meter, 6, 0) == "silent"


def test_clipping_is_reported_until_it_has_passed():
    meter = Meter()
    assert feed(meter, 1, 0.9) == ""
    assert feed(meter, 1, 3) == "clipping"
    assert feed(meter, 4, 0.3) == ""
