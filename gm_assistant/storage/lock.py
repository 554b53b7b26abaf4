"""Keeps a second program from playing in the same file."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from .errors import SaveError

ANY_USER = 0o666
"""A lock file that another user could not open would not hold that user back."""


class WriterLock:
    """A program plays one game at a time, so it holds one lock. The system frees it however the program ends."""

    def __init__(self) -> None:
        self._held: BaseFileLock | None = None

    def move_to(self, save: Path) -> None:
        """Lock `save`, and only then let go of the one before."""
        real = save.resolve()
        lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False, mode=ANY_USER)
        if self._held and self._held.lock_file == lock.lock_file and self._held.is_locked:
            return
        try:
            lock.acquire()
        except Timeout:
            raise SaveError(
                f"{save} is open in another gm-assistant. Quit that one first, or follow it with `gm-assistant watch`."
            ) from None
        except (OSError, NotImplementedError):
            pass  # A folder that takes no lock may take no save either, and then play goes on regardless.
        self.release()
        self._held = lock

    def release(self) -> None:
        if self._held:
            self._held.release()
        self._held = None
