"""The process that recognises and corrects. It gets samples and text, and never holds the key."""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Concatenate, Generic, ParamSpec, TypeVar, cast

from wardnote.errors import WardnoteError

Arguments = ParamSpec("Arguments")
Served = TypeVar("Served")
Result = TypeVar("Result")


class WorkerDied(Exception):
    pass


class Worker(Generic[Served]):
    """Calls methods of an object that stays warm in another process."""

    def __init__(self, make: Callable[[], Served]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process: BaseProcess = context.Process(target=_serve, args=(theirs, make), daemon=True)
        self._process.start()
        theirs.close()

    def call(
        self,
        method: Callable[Concatenate[Served, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        try:
            self._pipe.send((method, args, kwargs))
            result = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        if isinstance(result, WardnoteError):
            raise result
        return cast(Result, result)

    def kill(self) -> None:
        """Safe from any thread: a call in progress raises WorkerDied."""
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, make: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    served = make()
    while True:
        try:
            method, args, kwargs = pipe.recv()
            pipe.send(_answer(served, method, args, kwargs))
        except (EOFError, OSError):
            return


def _answer(
    served: object, method: Callable[..., object], args: tuple[object, ...], kwargs: dict[str, object]
) -> object:
    try:
        return method(served, *args, **kwargs)
    except WardnoteError as error:
        return error
    except Exception as error:
        # Only the kind of fault is passed on: its message could quote the note.
        return WardnoteError(f"Background work failed ({type(error).__name__} in {method.__name__}).")
