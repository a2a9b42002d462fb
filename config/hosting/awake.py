"""Keeps the computer that serves a lesson from going to sleep. `awake.js` keeps screens on."""

from threading import Event, Thread

# Longer than any round, and short enough for a laptop that was left on a desk.
_QUIET_SECONDS = 60 * 60


class Vigil:
    """Holds off sleep from an act in a room until the rooms have been quiet for a while."""

    def __init__(self, seconds: float = _QUIET_SECONDS) -> None:
        self._seconds = seconds
        self._acted = Event()

    def start(self) -> None:
        """Wait for acts, in a thread of its own."""
        Thread(target=self._keep, daemon=True).start()

    def renew(self) -> None:
        """Note an act."""
        self._acted.set()

    def _keep(self) -> None:
        """Stay awake through each lesson."""
        while self._acted.wait():
            from wakepy import keep  # slow to import, and many sites never have a room

            # A server with no desktop has nobody to ask, and never sleeps.
            with keep.running(on_fail="pass"):
                while self._acted.wait(self._seconds):
                    self._acted.clear()
