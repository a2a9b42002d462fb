"""Reads the host's settings from the environment, and names the one that is wrong."""

import os
import secrets
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

DATABASE_FILE = "gamers.sqlite3"
KEY_FILE = "secret_key"
LOCK_WAIT_SECONDS = 5


def text(name: str, default: str = "") -> str:
    """A variable's value, where blank means not set."""
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    """A variable that switches something on."""
    value = text(name, "0").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in {"1", "true", "yes", "on"}


def number(name: str, default: int) -> int:
    """A variable that holds a whole number."""
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def time_zone() -> str:
    """The zone in which the daily key changes."""
    name = text("RECREO_TIME_ZONE", "Europe/Madrid")
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"RECREO_TIME_ZONE must name a zone such as America/Bogota, not {name!r}."
        ) from None


def public_url() -> str:
    """The site's public origin, spelled as a browser spells it, or "" if it has none."""
    url = text("RECREO_URL").rstrip("/").lower()
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and url == f"{parts.scheme}://{parts.netloc}" and parts.port != 0:
            return url.removesuffix(f":{usual_port}")
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        f"RECREO_URL must look like https://recreo.example.org, with no path, not {url!r}."
    )


def data_folder() -> Path:
    """The folder that holds all the site's data, made on first use."""
    default = platformdirs.user_data_dir("recreo", appauthor=False)
    folder = Path(text("RECREO_DATA_DIR", default)).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot make the data folder (RECREO_DATA_DIR): {error}"
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """The host's key, or else the one kept in the data folder, made on first use."""
    if key := text("RECREO_SECRET_KEY"):
        return key
    path = folder / KEY_FILE
    try:
        # The lock makes two first starts agree on one key.
        with FileLock(folder / "key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                with path.open("w") as file:
                    print(secrets.token_urlsafe(48), file=file, flush=True)
                    os.fsync(file.fileno())
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {folder}: {error}") from None


def database(folder: Path) -> dict[str, Any]:
    """The database that `DATABASE_URL` names, or else the SQLite file in the data folder."""
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / DATABASE_FILE,
    }
    if url := text("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {"ENGINE": ""}

    options: dict[str, Any]
    if config["ENGINE"].endswith("sqlite3"):
        options = {
            # A transaction that reads before it writes cannot wait for the lock; this one can.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_WAIT_SECONDS,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; "
            # An erased name must not linger in the file's free space.
            "PRAGMA secure_delete=ON",
        }
    elif not config["ENGINE"].endswith("postgresql"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name."
        )
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL needs a driver: pip install 'psycopg[binary]'")
    else:
        options = {
            "connect_timeout": LOCK_WAIT_SECONDS,
            "tcp_user_timeout": 2 * LOCK_WAIT_SECONDS * 1000,
        }
    return config | {
        "OPTIONS": options | config.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }
