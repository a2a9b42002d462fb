"""Reads the host's settings from the environment, and names the one that is wrong."""

import os
import secrets
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import idna
import platformdirs
import tzlocal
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


def debug() -> bool:
    """Whether to show tracebacks, which a public site never does."""
    if (is_on := flag("RECREO_DEBUG")) and text("RECREO_URL"):
        raise ImproperlyConfigured(
            "RECREO_DEBUG would show the site's insides to everyone at RECREO_URL. Unset one."
        )
    return is_on


def time_zone() -> str:
    """The zone in which the day changes: the host's choice, or else the computer's own."""
    name = text("RECREO_TIME_ZONE")
    try:
        return ZoneInfo(name or tzlocal.get_localzone_name() or "UTC").key
    except (KeyError, ValueError, OSError):
        why = f"not {name!r}" if name else "since this computer's own is unclear"
        raise ImproperlyConfigured(
            f"RECREO_TIME_ZONE must name a zone such as America/Bogota, {why}."
        ) from None


def public_url() -> str:
    """The site's public origin, spelled as a browser spells it, or "" if it has none."""
    url = text("RECREO_URL").rstrip("/").lower()
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        host = parts.hostname or ""
        is_bare = url == f"{parts.scheme}://{parts.netloc}" and not set(url) & set("@ ")
        if host and is_bare and parts.port != 0:
            spelled = host if host.isascii() else idna.encode(host, uts46=True).decode()
            return url.replace(host, spelled, 1).removesuffix(f":{usual_port}")
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        f"RECREO_URL must look like https://recreo.example.org, with no path, not {url!r}."
    )


def data_folder() -> Path:
    """The folder that holds all the site's data, made on first use."""
    default = platformdirs.user_data_dir("recreo", appauthor=False)
    try:
        folder = Path(text("RECREO_DATA_DIR", default)).expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise ImproperlyConfigured(
            f"Cannot make the data folder ({error}). Set RECREO_DATA_DIR to a writable one."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """The host's key, or else the one kept in the data folder, made on first use."""
    if key := text("RECREO_SECRET_KEY"):
        return key
    path = folder / KEY_FILE
    try:
        if key := _kept_key(path):
            return key
        # The lock makes two first starts agree on one key.
        with FileLock(folder / "key.lock"):
            return _kept_key(path) or _new_key(path)
    except OSError as error:
        cure = "Let this user read and write there, with room on the disk, or set RECREO_DATA_DIR"
        raise ImproperlyConfigured(
            f"Cannot keep the secret key in {folder} ({error}). {cure}."
        ) from None


def _kept_key(path: Path) -> str:
    """The key in a file, or "" if there is no such file."""
    if not path.exists():
        return ""
    # A power cut can leave a file full of zeros.
    if (key := path.read_text(errors="replace").strip()) and not {"\0", "\ufffd"} & set(key):
        return key
    raise ImproperlyConfigured(
        f"{path} is empty or damaged. Put back the one in a backup (tar -xf FILE {KEY_FILE}), or "
        "delete it to make a new key, with which players lose their games."
    )


def _new_key(path: Path) -> str:
    """Make a key, and keep it."""
    keep_key(path, key := secrets.token_urlsafe(48))
    if path.with_name(DATABASE_FILE).exists():
        print(
            f"Made a new {path}, though the folder has a database. Its players get their games "
            "back only if you put the old key there.",
            file=sys.stderr,
        )
    return key


def keep_key(path: Path, key: str) -> None:
    """Write the key's file, whole or not at all."""
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        print(key, file=file, flush=True)
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a folder's latest names outlast a power cut, on the systems that let one ask."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def cookie_names(key: str) -> tuple[str, str]:
    """The players' and the admin's. A host's ports share cookies, so each site has its own."""
    site = sha256(f"cookie names {key}".encode()).hexdigest()[:8]
    return f"players_{site}", f"session_{site}"


def trusted_proxies(default: str) -> str:
    """The addresses and networks whose forwarded headers count."""
    value = text("RECREO_TRUSTED_PROXIES", default)
    try:
        for one in value.split(",") if value not in {"", "*"} else ():
            ip_network(one.strip())
    except ValueError as error:
        raise ImproperlyConfigured(
            f"RECREO_TRUSTED_PROXIES must list addresses or networks, with commas: {error}."
        ) from None
    return value


def sqlite(path: Path) -> dict[str, Any]:
    """The settings of an SQLite file."""
    options = {
        # A transaction that reads before it writes cannot wait for the lock; this one can.
        "transaction_mode": "IMMEDIATE",
        "timeout": LOCK_WAIT_SECONDS,
        # With FULL, a power cut takes back no move that was answered. With secure_delete, an
        # erased name does not linger in the file's free space.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


def database(folder: Path) -> dict[str, Any]:
    """The database that `DATABASE_URL` names, or else the SQLite file in the data folder."""
    config = sqlite(folder / DATABASE_FILE)
    if url := text("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {"ENGINE": ""}

    options: dict[str, Any]
    if config["ENGINE"].endswith("sqlite3"):
        options = sqlite(config["NAME"])["OPTIONS"]
    elif not (config["ENGINE"].endswith("postgresql") and (config["NAME"] or "service=" in url)):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name."
        )
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL needs a driver: pip install 'psycopg[binary]'")
    else:
        options = {
            "connect_timeout": 5,
            "tcp_user_timeout": 10_000,
        }
    return config | {
        "OPTIONS": options | config.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }
