"""Who spoke when. pyannote runs in a short-lived process, so that its memory goes back when it is done."""

import io
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from msgspec import Struct

from wardnote.audio import Samples
from wardnote.errors import WardnoteError
from wardnote.speakers.config import read_config

# About three steps of 16-bit audio.
_SILENT_PEAK = 1e-4


class Segment(Struct, frozen=True, array_like=True):
    start_s: float
    end_s: float
    speaker: str


class Diarizer:
    """Runs one recording at a time. Once cancelled it stays so, so a cancel cannot come too early."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._lock = threading.Lock()
        self._cancelled = False
        self._process: BaseProcess | None = None

    def run(
        self,
        blocks: Iterable[Samples],
        speakers: int | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> list[Segment]:
        """Segments in order, without overlaps. `progress` gets fractions from 0 to 1, on this thread."""
        if speakers is not None and speakers < 1:
            raise WardnoteError("The number of speakers must be 1 or more.")
        read_config(self._folder)
        with self._child(speakers) as pipe:
            for block in blocks:
                if len(block):
                    with self._talking():
                        pipe.send_bytes(np.asarray(block, np.float32).tobytes())
            with self._talking():
                pipe.send_bytes(b"")
            while isinstance(answer := self._receive(pipe), float):
                if progress:
                    progress(answer)
        if progress:
            progress(1.0)
        return answer

    def cancel(self) -> None:
        """Safe from any thread: `run` raises WardnoteError."""
        with self._lock:
            self._cancelled = True
            if self._process:
                self._process.kill()

    @contextmanager
    def _child(self, speakers: int | None) -> Iterator[Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._folder, speakers), daemon=True)
        with ours:
            with theirs, self._lock, self._talking():
                process.start()
                self._process = process
            try:
                yield ours
            finally:
                with self._lock:
                    self._process = None
                process.kill()
                process.join()

    def _receive(self, pipe: Connection) -> float | list[Segment]:
        with self._talking():
            answer: float | list[Segment] | WardnoteError = pipe.recv()
        if isinstance(answer, WardnoteError):
            raise answer
        return answer

    @contextmanager
    def _talking(self) -> Iterator[None]:
        self._stop_if_cancelled()
        try:
            yield
        except (EOFError, OSError) as error:
            self._stop_if_cancelled()
            raise WardnoteError(
                "Finding the speakers stopped unexpectedly. The computer may be short of memory."
            ) from error

    def _stop_if_cancelled(self) -> None:
        if self._cancelled:
            raise WardnoteError("Finding the speakers was cancelled.")


def named_in_order(turns: Iterable[tuple[float, float, str]]) -> list[Segment]:
    names: dict[str, str] = {}
    segments: list[Segment] = []
    for start_s, end_s, label in sorted(turns):
        start_s = max(round(start_s, 3), segments[-1].end_s if segments else 0.0)
        if start_s < (end_s := round(end_s, 3)):
            segments.append(Segment(start_s, end_s, names.setdefault(label, _name(len(names)))))
    return segments


def _name(index: int) -> str:
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (_name(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _serve(pipe: Connection, folder: Path, speakers: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # pyannote prints advice and warns of decoders that are not used. Standard output is for results.
    warnings.simplefilter("ignore")
    with suppress(EOFError, OSError), redirect_stdout(io.StringIO()):
        audio = bytearray()
        while block := pipe.recv_bytes():
            audio += block
        pipe.send(_answer(np.frombuffer(audio, np.float32), folder, speakers, pipe.send))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer(
    samples: Samples, folder: Path, speakers: int | None, progress: Callable[[float], None]
) -> list[Segment] | WardnoteError:
    np.nan_to_num(samples, copy=False, posinf=0, neginf=0)
    if not len(samples) or max(samples.max(), -samples.min()) < _SILENT_PEAK:
        return []
    try:
        from wardnote.speakers.engine import find_turns, load_pipeline

        return named_in_order(find_turns(load_pipeline(folder), samples, speakers, progress))
    except WardnoteError as error:
        return error
    except Exception as error:  # No text is here, so a library's message cannot quote a note.
        cause = str(error).strip().partition("\n")[0]
        return WardnoteError(f"The speaker model in {folder} failed ({type(error).__name__}: {cause}).")
