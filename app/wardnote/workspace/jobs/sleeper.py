"""A thread that sleeps until there is work for it."""

import threading


class Sleeper:
    def __init__(self) -> None:
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._closing = True
        while self._thread.is_alive():
            self.wake()
            self._interrupt()
            self._thread.join(0.05)
        self._interrupt()

    def _interrupt(self) -> None:
        """Makes a long step in progress end soon. Called from another thread."""

    def _run(self) -> None:
        raise NotImplementedError
