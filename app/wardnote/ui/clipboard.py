"""Our text on the clipboard: kept out of its history, and taken back before it can reach the wrong chart."""

import atexit
from contextlib import suppress
from functools import cache
from hashlib import sha256

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QClipboard, QGuiApplication

Mode = QClipboard.Mode
_WINDOWS = 'application/x-qt-windows-mime;value="{0}"'
HINTS = {
    _WINDOWS.format("ExcludeClipboardContentFromMonitorProcessing"): bytes(4),
    _WINDOWS.format("CanIncludeInClipboardHistory"): bytes(4),
    _WINDOWS.format("CanUploadToCloudClipboard"): bytes(4),
    "x-kde-passwordManagerHint": b"secret",
    "application/x-nspasteboard-concealed-type": b"secret",
}
# Known by its digest, because a clipboard manager may take the text over and drop any mark of ours.
_ours: dict[Mode, bytes] = {}


def put(text: str, seconds: float) -> None:
    QGuiApplication.clipboard().setMimeData(tracked(text, seconds, Mode.Clipboard))


def tracked(text: str, seconds: float, mode: Mode) -> QMimeData:
    """For Qt to put there itself, as it does with the X11 selection."""
    data = QMimeData()
    data.setText(text)
    for kind, hint in HINTS.items():
        data.setData(kind, hint)
    _ours[mode] = _digest(text)
    _timer(mode).start(round(1000 * seconds))
    return data


def forget() -> None:
    """What somebody has copied from another program since is left alone."""
    for mode in list(_ours):
        _forget(mode)


def _forget(mode: Mode) -> None:
    _timer(mode).stop()
    clipboard = QGuiApplication.clipboard()
    if mode in _ours and _ours.pop(mode) == _digest(clipboard.text(mode)):
        # A clipboard manager would fill an empty clipboard with its last text again.
        clipboard.setText("", mode)


def _digest(text: str) -> bytes:
    # Windows changes the line ends.
    return sha256("".join(text.split()).encode(errors="replace")).digest()


@cache
def _timer(mode: Mode) -> QTimer:
    timer = QTimer(QGuiApplication.instance(), singleShot=True)
    timer.timeout.connect(lambda: _forget(mode))
    atexit.register(_forget_at_exit, mode)
    return timer


def _forget_at_exit(mode: Mode) -> None:
    with suppress(RuntimeError):  # The application has gone already.
        _forget(mode)
