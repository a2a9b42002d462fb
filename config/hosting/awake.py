"""Keeps the computer that serves a lesson from going to sleep. `awake.js` keeps screens on."""

from threading import Event, Thread

# Longer than any round, and short enough for a laptop that was left on a desk.
_QUIET_SECONDS = 60 * 60


class Vigil:
    """Holds off sleep from an act in a room until the rooms have been quiet for a while."""

    def __init__(self, seconds: float = _QUIET_SECONDS) -> None:
        self._seconds = seconds
        self._acted = Event()
        self._thread = Thread(target=self._keep, daemon=True)

    def renew(self) -> None:
        """Note an act. Only the event loop calls this, and the first call starts the thread."""
        self._acted.set()
        if not self._thread.ident:
            self._thread.start()

    def _keep(self) -> None:
        """Stay awake through each lesson."""
        while self._acted.wait():
            from wakepy import keep  # slow to import, and many sites never have a room

            # A server with no desktop has nobody to ask, and never sleeps.
            with keep.running(on_fail="pass"):
                while self._acted.wait(self._seconds):
                    self._acted.clear()
