"""The page that someone meant by an address that they typed or pasted."""

import re
import unicodedata

from django.urls import is_valid_path

# A host is read only after a scheme: tried from every letter, it would take quadratic time.
_LINK = re.compile(r"(?:https?://[\w.:\[\]-]*+)?(/[\w/-]{4,})", re.I)


def nearest_path(path: str) -> str:
    """The path of a page that differs only by case or a last slash, or "" if there is none."""
    bare = path.rstrip("/")
    spellings = (bare, f"{bare}/", bare.lower(), f"{bare.lower()}/")
    return next((spelling for spelling in spellings if is_valid_path(spelling)), "")


def linked_path(text: str) -> str:
    """The page of this site that a link in the text names. Its host may be any of the site's."""
    link = _LINK.search(unicodedata.normalize("NFKC", text))
    return nearest_path(link[1]) if link else ""
