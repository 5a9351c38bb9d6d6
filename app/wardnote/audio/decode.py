"""Any audio file as a stream of 16 kHz mono blocks."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.container import InputContainer

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError

LONGEST_HOURS = 8
_LONGEST_S = LONGEST_HOURS * 3600
_BLOCK_S = 2
# Codecs pad and trim their ends, so a sound file can be this much shorter than it declares.
_SLACK_S = 0.25
# Only containers that hold their own audio, and no protocol: a playlist can open nothing else.
_SELF_CONTAINED = {
    "format_whitelist": "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dss,flac,matroska,mov,mp3,ogg,w64,wav,wv",
    "protocol_whitelist": "none",
}


class EndsEarly(WardnoteError):
    """Raised after everything that could be read from a cut-off or damaged file."""


def decode(path: Path) -> Iterator[Samples]:
    if (declared_seconds(path) or 0) > _LONGEST_S:
        _check_true_length(path)
    with _opened(path) as (container, file):
        promised_s = _stream_seconds(container) if _states_its_length(container, file) else None
        reader = _Reader(container)
        read_s = 0.0
        for channels in reader.blocks():
            read_s += channels.shape[1] / RATE
            _refuse_if_too_long(path, read_s)
            yield _mix_down(channels)
        damaged = reader.damaged or _is_cut_off(container, file)
    if not read_s:
        raise WardnoteError(f"{path.name} holds no audio that can be read.")
    if promised_s and read_s < promised_s - _SLACK_S:
        raise EndsEarly(
            f"{path.name} ends early or is damaged: {read_s:.1f} s of {promised_s:.1f} s could be read."
        )
    if damaged:
        raise EndsEarly(f"{path.name} ends early or is damaged: {read_s:.1f} s could be read.")


def declared_seconds(path: Path) -> float | None:
    """The length to show progress against. It can be an estimate, and is None for an unreadable file."""
    try:
        with _opened(path) as (container, _):
            return _stream_seconds(container)
    except WardnoteError:
        return None


@contextmanager
def _opened(path: Path) -> Iterator[tuple[InputContainer, BinaryIO]]:
    try:
        if path.is_dir():
            raise WardnoteError(f"{path} is a folder. Choose a file in it.")
        if not path.is_file():
            raise WardnoteError(f"{path.name} {'is not a file' if path.exists() else 'does not exist'}.")
        if not path.stat().st_size:
            raise WardnoteError(f"{path.name} is empty.")
        # FFmpeg gets an open file, because it would read a name like "http:..." as an address.
        file = path.open("rb")
    except OSError as error:
        raise WardnoteError(f"{path.name} cannot be opened: {error.strerror}.") from error
    with file:
        try:
            container = av.open(file, "r", container_options=_SELF_CONTAINED, metadata_errors="ignore")
        except (av.FFmpegError, OSError) as error:
            raise WardnoteError(f"{path.name} is not an audio file, or is too damaged to open.") from error
        with container:
            if not container.streams.audio:
                raise WardnoteError(f"{path.name} has no audio track.")
            yield container, file


class _Reader:
    """Decodes past damage, and remembers having met it."""

    def __init__(self, container: InputContainer) -> None:
        self._container = container
        self.damaged = False

    def blocks(self) -> Iterator[Samples]:
        """Arrays of channels by time. Joined recordings can change their rate or channels midway."""
        resampler, form = None, None
        for frame in self._frames():
            if form != (form := (frame.format.name, frame.layout.name, frame.sample_rate)):
                if resampler:
                    yield from map(_channels, resampler.resample(None))
                resampler = av.AudioResampler("flt", rate=RATE, frame_size=_BLOCK_S * RATE)
            assert resampler
            frame.pts = None
            yield from map(_channels, resampler.resample(frame))
        if resampler:
            yield from map(_channels, resampler.resample(None))

    def _frames(self) -> Iterator[av.AudioFrame]:
        try:
            for packet in self._container.demux(self._container.streams.audio[0]):
                try:
                    yield from packet.decode()
                except av.FFmpegError:
                    self.damaged = True
        except (av.FFmpegError, OSError):
            self.damaged = True


def _channels(frame: av.AudioFrame) -> Samples:
    interleaved = np.nan_to_num(frame.to_ndarray().astype(np.float32), posinf=0, neginf=0)
    return interleaved.reshape(frame.samples, -1).T.clip(-1, 1)


def _mix_down(channels: Samples) -> Samples:
    """A plain mean would erase speech on a reversed cable, and halve it beside a dead channel."""
    power = np.square(channels).sum(axis=1)
    loudest = channels[power.argmax()]
    alive = channels[power >= power.max() * 1e-6]
    opposed = alive @ loudest < -0.5 * np.linalg.norm(alive, axis=1) * np.linalg.norm(loudest)
    mono: Samples = np.where((opposed != opposed[0])[:, None], -alive, alive).mean(axis=0)
    return mono


def _check_true_length(path: Path) -> None:
    """A header or an estimate can be wrong by hours. Adding up packets takes seconds."""
    with _opened(path) as (container, _), suppress(av.FFmpegError):
        seconds = 0.0
        for packet in container.demux(container.streams.audio[0]):
            seconds += float((packet.duration or 0) * (packet.time_base or 0))
            _refuse_if_too_long(path, seconds)


def _refuse_if_too_long(path: Path, seconds: float) -> None:
    if seconds > _LONGEST_S:
        raise WardnoteError(f"{path.name} is longer than the limit of {LONGEST_HOURS} hours.")


def _stream_seconds(container: InputContainer) -> float | None:
    stream = container.streams.audio[0]
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return container.duration / av.time_base if container.duration else None


def _states_its_length(container: InputContainer, file: BinaryIO) -> bool:
    """Otherwise FFmpeg guesses the length from the file's size, and falling short of it means nothing."""
    if container.format.name == "mp3":
        tag = _peek(file, 0, 10)
        tag_size = sum(byte << 7 * n for n, byte in enumerate(tag[:5:-1])) if tag[:3] == b"ID3" else 0
        return bool(re.search(b"Xing|Info|VBRI", _peek(file, tag_size, 200)))
    # A film can outlast its sound.
    times_the_sound = container.streams.audio[0].duration is not None or not container.streams.video
    return times_the_sound and container.format.name not in ("aac", "ac3", "amr")


def _is_cut_off(container: InputContainer, file: BinaryIO) -> bool:
    """FFmpeg takes the length of a WAV or an Ogg file from what is left of it, and says nothing."""
    size = file.seek(0, io.SEEK_END)
    if container.format.name == "wav" and _peek(file, 0, 4) == b"RIFF":
        position = 12
        while len(header := _peek(file, position, 8)) == 8:
            length = int.from_bytes(header[4:], "little")
            if header[:4] == b"data":
                # A recorder that writes to a pipe cannot know the length, and gives a huge one.
                return size < position + 8 + length and length < 0x7FFF0000
            position += 8 + length + length % 2
    if container.format.name == "ogg":
        page = _peek(file, max(size - 2**16, 0), 2**16).rpartition(b"OggS\0")[2]
        return len(page) < 22 or len(page) < 22 + page[21] + sum(page[22 : 22 + page[21]])
    return False


def _peek(file: BinaryIO, position: int, count: int) -> bytes:
    """Read without moving the file under FFmpeg."""
    before = file.tell()
    file.seek(position)
    data = file.read(count)
    file.seek(before)
    return data
