import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from wardnote.audio import RATE
from wardnote.note.transcript import Passage, Utterance, Word

WORDS = Word(0, 3, 0.2, 0.6, 1), Word(4, 7, 2.0, 2.4, 1)
SPOKEN = Passage(Utterance("one two", 0.2, 2.4, WORDS))
TONE = (0.3 * np.sin(np.arange(4 * RATE) * 0.2)).astype(np.float32)


def test_clicking_a_word_plays_only_that_word(reviewing, sound_device):
    nurse = reviewing(SPOKEN, audio=TONE)
    transport, times = nurse.screen.transport, []
    transport.reached.connect(times.append)
    nurse.click("two")
    nurse.wait_until(lambda: not transport.is_playing)
    assert not nurse.message
    assert all(1.8 <= time_s <= 2.6 for time_s in times if time_s is not None)
    assert transport.position_s > 2.4


def test_playback_starts_where_the_waveform_was_clicked_and_pauses(reviewing, sound_device):
    nurse = reviewing(SPOKEN, audio=TONE)
    transport = nurse.screen.transport
    QTest.mouseClick(transport.waveform, Qt.MouseButton.LeftButton)
    assert abs(transport.position_s - 2) < 0.1
    nurse.press("F5")
    nurse.wait_until(lambda: transport.position_s > 2.2)
    transport.stop()
    assert not nurse.message
