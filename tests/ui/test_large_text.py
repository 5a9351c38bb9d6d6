"""The review screen fits a ward's screen in each language, with large text too."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from support.charting import FOLEY
from support.speech import silence
from wardnote.ui.theme import apply_theme
from wardnote.ui.translation import set_language


@pytest.fixture
def application(qapp, themed):
    yield qapp
    apply_theme(qapp)
    set_language(qapp, "en")


def is_clipped(label: QLabel) -> bool:
    if not label.wordWrap():
        return label.width() < label.sizeHint().width()
    longest = max(map(label.fontMetrics().horizontalAdvance, label.text().split()), default=0)
    return label.width() < longest or label.height() < label.heightForWidth(label.width())


@pytest.mark.parametrize(
    ("language", "size"), [("vi", 100), ("fr", 150), ("vi", 150), ("en", 150), ("ko", 150)]
)
def test_a_conversation_fits_with_every_label_whole(application, desk, sit_down, language, size):
    apply_theme(application, text_size=size)
    set_language(application, language)
    desk.store.recordings.append(desk.note(FOLEY, talk=True).id, silence(3))
    nurse = sit_down(desk.workspace)
    nurse.window.resize(1366, 740)
    nurse.screen.speakers.strip.progress.say("…", "working")
    for _ in range(4):
        QApplication.processEvents()
    labels = [each for each in nurse.screen.findChildren(QLabel) if each.isVisible()]
    assert nurse.window.width() == 1366 and nurse.editor.height() > nurse.screen.speakers.strip.height()
    assert len(labels) > 20 and not [each.text() for each in labels if is_clipped(each)]
