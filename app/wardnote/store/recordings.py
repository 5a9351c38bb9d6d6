"""A note's audio, as short FLAC chunks inside the encrypted database. Positions are in samples."""

import numpy as np
from soundfile import SoundFileError

from wardnote.audio import RATE, Samples
from wardnote.audio.flac import from_flac, to_flac
from wardnote.store.connections import DamagedError
from wardnote.store.database import Database
from wardnote.store.notes import NOTES_FILE

PEAKS_PER_S = 50
_PER_PEAK = RATE // PEAKS_PER_S


class Recordings:
    def __init__(self, db: Database) -> None:
        self._db = db

    def append(self, note_id: int, samples: Samples) -> None:
        # Peaks are stored so that a waveform is drawn without decoding any audio.
        loudest = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), _PER_PEAK))
        peaks, flac = (loudest.clip(0, 1) * 255).astype(np.uint8).tobytes(), to_flac(samples)
        with self._db.transaction():
            start = self.length(note_id)
            self._db.run(
                "INSERT INTO audio VALUES (?, ?, ?, ?, ?)", note_id, start, len(samples), peaks, flac
            )

    def length(self, note_id: int) -> int:
        last = "SELECT start + length FROM audio WHERE note_id = ? ORDER BY start DESC LIMIT 1"
        return self._db.value(last, note_id) or 0

    def read(self, note_id: int, start: int, most: int) -> Samples:
        chunks = self._db.run(
            "SELECT start, flac FROM audio WHERE note_id = ?1 AND start < ?3 AND start >="
            " (SELECT max(start) FROM audio WHERE note_id = ?1 AND start <= ?2) ORDER BY start",
            *(note_id, start, start + most),
        )
        if not chunks:
            return np.zeros(0, np.float32)
        try:
            samples = np.concatenate([from_flac(flac) for _, flac in chunks])
        except SoundFileError as error:
            # SQLCipher gives a chunk's last page as zeros if it is damaged, and reports nothing yet.
            self._db.reconnect_after_damage()
            raise DamagedError(NOTES_FILE) from error
        skip = start - chunks[0][0]
        return samples[skip : skip + most]

    def peaks(self, note_id: int, known: bytes = b"") -> bytes:
        """Loudness from 0 to 255, PEAKS_PER_S values a second. What is `known` is not read again."""
        joined = bytearray(known)
        for start, peaks in self._db.run(
            "SELECT start, peaks FROM audio INDEXED BY audio_outline WHERE note_id = ? AND start >= ?"
            " ORDER BY start",
            note_id,
            (len(known) - 2) * _PER_PEAK,
        ):
            joined[start // _PER_PEAK :] = peaks
        return bytes(joined)
