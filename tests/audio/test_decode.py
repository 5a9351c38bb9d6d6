import os
import struct
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import LONGEST_HOURS, EndsEarly, declared_seconds, decode
from wardnote.errors import WardnoteError

SECONDS = 6
PITCH = 440
CODECS = {
    "pcm.wav": "pcm_s16le",
    "24-bit.wav": "pcm_s24le",
    "float.wav": "pcm_f32le",
    "mu-law.wav": "pcm_mulaw",
    "adpcm.wav": "adpcm_ima_wav",
    "a.flac": "flac",
    "a.mp3": "libmp3lame",
    "a.m4a": "aac",
    "a.opus": "libopus",
    "a.wma": "wmav2",
    "a.webm": "libopus",
    "a.aiff": "pcm_s16be",
}


def tone(rate: int = RATE) -> Samples:
    return (0.4 * np.sin(2 * np.pi * PITCH * np.arange(SECONDS * rate) / rate)).astype(np.float32)


def encode(path: Path, codec: str, samples: Samples | None = None, **options: str) -> Path:
    samples = tone(48_000) if samples is None else samples
    with av.open(path, "w", options={"movflags": "faststart", **options}) as container:
        stream = container.add_stream(codec, rate=48_000, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = 96_000
        frame = av.AudioFrame.from_ndarray(np.stack([samples, samples]), format="fltp", layout="stereo")
        frame.sample_rate = 48_000
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def read(path: Path) -> Samples:
    return np.concatenate(list(decode(path)))


def seconds_before_it_ends_early(path: Path) -> float:
    blocks: list[Samples] = []
    with pytest.raises(EndsEarly, match=path.name):
        blocks.extend(decode(path))
    return sum(map(len, blocks)) / RATE


def assert_is_the_tone(samples: Samples) -> None:
    assert samples.dtype == np.float32
    assert len(samples) / RATE == pytest.approx(SECONDS, abs=0.1)
    assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(PITCH, abs=1)
    assert samples.std() == pytest.approx(tone().std(), rel=0.1)


@pytest.mark.parametrize("name", CODECS)
def test_each_encoding_gives_the_same_sound(tmp_path: Path, name: str) -> None:
    path = encode(tmp_path / name, CODECS[name])
    assert_is_the_tone(read(path))
    assert declared_seconds(path) == pytest.approx(SECONDS, abs=0.1)


def test_amr_is_read(tmp_path: Path) -> None:
    (tmp_path / "a.amr").write_bytes(b"#!AMR\n" + (b"\x3c" + bytes(31)) * 100)
    assert len(read(tmp_path / "a.amr")) == 2 * RATE


@pytest.mark.parametrize("name", CODECS)
def test_a_cut_off_file_gives_what_is_left_and_then_says_so(tmp_path: Path, name: str) -> None:
    path = encode(tmp_path / name, CODECS[name])
    os.truncate(path, path.stat().st_size * 6 // 10)
    assert 2 < seconds_before_it_ends_early(path) < 4


@pytest.mark.parametrize("name", ["a.flac", "a.mp3", "a.m4a"])
def test_reading_goes_on_past_damage(tmp_path: Path, name: str) -> None:
    path = encode(tmp_path / name, CODECS[name])
    data = bytearray(path.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 5000] = np.random.default_rng(0).bytes(5000)
    path.write_bytes(data)
    assert seconds_before_it_ends_early(path) > 5


def test_a_length_guessed_from_the_size_raises_no_false_alarm(tmp_path: Path) -> None:
    noise = np.random.default_rng(0).normal(0, 0.1, 3 * 48_000).astype(np.float32)
    path = encode(tmp_path / "a.aac", "aac", np.pad(noise, (3 * 48_000, 0)))
    assert len(read(path)) / RATE == pytest.approx(6, abs=0.1)


@pytest.mark.parametrize("length", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_wav_whose_recorder_never_wrote_the_length_is_read_whole(tmp_path: Path, length: int) -> None:
    soundfile.write(path := tmp_path / "a.wav", tone(), RATE)
    data = path.read_bytes()
    path.write_bytes(data[:40] + struct.pack("<I", length) + data[44:])
    assert_is_the_tone(read(path))


@pytest.mark.parametrize("gains", [(1, -1), (0, 1), (1, 0), (0, 0, 0, 1, 0, 0), (1,) * 9])
def test_no_wiring_of_channels_loses_the_sound(tmp_path: Path, gains: tuple[int, ...]) -> None:
    soundfile.write(tmp_path / "a.wav", np.outer(tone(44_100), gains), 44_100)
    assert_is_the_tone(read(tmp_path / "a.wav"))


def test_joined_recordings_may_change_their_rate(tmp_path: Path) -> None:
    for rate in (16_000, 44_100):
        with av.open(tmp_path / f"{rate}.aac", "w") as container:
            stream = container.add_stream("aac", rate=rate, layout="mono")
            frame = av.AudioFrame.from_ndarray(tone(rate)[None], format="fltp", layout="mono")
            frame.sample_rate = rate
            container.mux([*stream.encode(frame), *stream.encode(None)])
    (tmp_path / "joined").write_bytes(b"".join(path.read_bytes() for path in sorted(tmp_path.iterdir())))
    assert len(read(tmp_path / "joined")) / RATE == pytest.approx(2 * SECONDS, abs=0.3)


def test_samples_that_are_not_numbers_become_silence(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "a.wav", np.tile([np.nan, np.inf, 9.0], RATE), RATE, subtype="FLOAT")
    assert np.abs(read(tmp_path / "a.wav")).max() <= 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "does not exist"), (b"", "is empty"), (b"Ward round at nine.\n" * 50, "is not an audio file")],
)
def test_an_unusable_file_is_named_with_the_cause(tmp_path: Path, content: bytes | None, cause: str) -> None:
    path = tmp_path / "회진 1.mp3"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(WardnoteError, match=f"회진 1.mp3 {cause}") as caught:
        read(path)
    assert not isinstance(caught.value, EndsEarly)
    assert declared_seconds(path) is None


def test_a_header_with_no_samples_is_refused(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "a.wav", np.zeros(0), RATE)
    with pytest.raises(WardnoteError, match="no audio"):
        read(tmp_path / "a.wav")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.wav", "ffconcat version 1.0\nfile other.mp3\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\nother.mp3\n#EXT-X-ENDLIST\n"),
    ],
)
def test_a_playlist_opens_no_other_file(tmp_path: Path, name: str, text: str) -> None:
    encode(tmp_path / "other.mp3", "libmp3lame")
    (tmp_path / name).write_text(text)
    with pytest.raises(WardnoteError, match="is not an audio file"):
        read(tmp_path / name)


def test_an_overlong_recording_is_refused_before_any_of_it_is_given(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "a.wav", np.zeros((LONGEST_HOURS * 3600 + 60) * 100, np.int16), 100)
    with pytest.raises(WardnoteError, match="limit of 8 hours"):
        next(decode(tmp_path / "a.wav"))
