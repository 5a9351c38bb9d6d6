"""Dictating through the real window, PortAudio, store, worker and recogniser."""

import signal
import subprocess
import sys

from PySide6.QtWidgets import QApplication

from support.speech import silence, speak
from support.ward import NAME, PASSWORD
from wardnote.ui.widgets import Confirmation
from wardnote.workspace.people.accounts import create_workspace, sign_in

FIRST, SECOND = "The patient slept well.", "Her daughter will visit tomorrow."
DICTATE_FOR_EVER = """
import sys
from pathlib import Path
from wardnote.workspace.people.accounts import sign_in
workspace = sign_in(Path(sys.argv[1]), *sys.argv[2:])
recording = workspace.record(workspace.patients.ensure("Ana Silva", "001"), "en")
for _ in sys.stdin:
    print(recording.seconds, flush=True)
"""


def test_dictating_pausing_adding_more_and_signing(speech_model, sound_device, sit_down, ward):
    nurse = sit_down(ward.workspace)
    assert not sound_device.is_microphone_open()
    first = nurse.start_recording("Ana Silva", "001")
    assert "Ana Silva" in nurse.window.dictation.bar.patient.text()
    sound_device.say(speak(FIRST))
    nurse.wait_until(lambda: "slept well" in nurse.review.text)
    nurse.editor.put_caret(0, 4)
    nurse.press("F12")
    assert "Stop the recording" in nurse.message
    sound_device.say(speak("She walked to the window."))
    nurse.press("F11")
    nurse.wait_until(lambda: "window" in nurse.review.text and not sound_device.is_microphone_open())
    assert nurse.editor.caret() == (0, 4)
    sound_device.say(speak("This is private."))
    nurse.press("F11")
    nurse.wait_for_microphone()
    nurse.press("F9", "Shift+F9")
    nurse.wait_for_microphone()
    sound_device.say(speak("No fever."))
    nurse.press("F9")

    second = nurse.start_recording("Binh Tran", "002")
    sound_device.say(speak(SECOND))
    nurse.press("F9")
    nurse.wait_for_note(second)
    nurse.press("F8", "F12")
    heading, _, body = QApplication.clipboard().text().partition("\n\n")
    assert heading.startswith("Binh Tran") and body == SECOND
    assert ward.transcribed(first).review.text == f"{FIRST} She walked to the window. No fever."
    assert not sound_device.is_microphone_open()


def test_a_killed_program_loses_under_a_second_and_finishes_on_the_next_start(
    speech_model, sound_device, sit_down, home
):
    create_workspace(home, NAME, PASSWORD, "en")[0].close()
    command = [sys.executable, "-c", DICTATE_FOR_EVER, str(home), NAME, PASSWORD]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def heard_s() -> float:
            print(file=child.stdin, flush=True)
            return float(child.stdout.readline())

        try:
            while not heard_s():
                sound_device.say(silence(0.1))
            sound_device.say(speak(FIRST))
            sound_device.say(silence(0.5))
            last_s = heard_s()
        finally:
            child.send_signal(signal.SIGKILL)

    nurse = sit_down(sign_in(home, NAME, PASSWORD))
    note = nurse.screen.session.note
    assert "cut off" in nurse.screen.header.notice.message.text()
    assert note.duration_s > last_s - 1
    nurse.wait_for_note(note.id)
    assert nurse.review.text == FIRST


def test_a_lost_microphone_keeps_what_was_said_and_says_so(speech_model, sound_device, sit_down, ward):
    nurse = sit_down(ward.workspace)
    note_id = nurse.start_recording("Ana Silva", "001")
    sound_device.say(speak(FIRST))
    sound_device.say(silence(0.3))
    with sound_device.unplugged():
        nurse.wait_until(lambda: "unplugged" in nurse.screen.header.notice.message.text())
        nurse.wait_until(nurse.window.dictation.bar.isHidden)
        nurse.press("Shift+F9")
        nurse.wait_until(lambda: "Not recording" in nurse.window.messages.message.text())

    nurse.press("Shift+F9")
    nurse.wait_for_microphone()
    sound_device.say(speak(SECOND))
    nurse.window.close()
    assert nurse.window.isVisible() and nurse.window.dictation.recording
    nurse.window.findChild(Confirmation).accept()
    nurse.wait_until(nurse.window.isHidden)
    ward.reopen()
    assert ward.transcribed(note_id).review.text == f"{FIRST} {SECOND}"
