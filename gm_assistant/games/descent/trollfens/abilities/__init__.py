"""What the words on the Trollfens cards do. Importing this declares them all."""

from . import gear, infector, prophet, stalker

__all__ = ["gear", "infector", "prophet", "stalker"]
