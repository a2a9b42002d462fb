"""What this computer remembers between starts. It is not the site's, so no copy carries it."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Lock
from typing import Any

from django.conf import settings

_lock = Lock()


@dataclass(frozen=True)
class Choices:
    """The port in use, and what the owner has said about phones."""

    port: int = 3000
    lets_phones_in: bool = False
    address: str = ""
    adapter: str = ""  # that address's, by which the choice outlasts a new one from the router


def recall() -> Choices:
    """The choices as last kept, or the first ones if the file is missing or past reading."""
    try:
        return Choices(**json.loads(_path().read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return Choices()


def remember(**changes: Any) -> Choices:
    """Change some choices, and give them all."""
    with _lock:
        choices = replace(recall(), **changes)
        draft = _path().with_suffix(".new")
        draft.write_text(json.dumps(asdict(choices)))
        draft.replace(_path())
    return choices


def _path() -> Path:
    """Their file."""
    folder: Path = settings.DATA_DIR
    return folder / "computer.json"
