"""People's names: when two are the same, and how one stands inside a sentence."""

import unicodedata

import regex
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

# The Braille blank draws nothing either, though Unicode does not list it.
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
DIRECTION_MARKS = regex.compile(r"\p{Bidi_Control}")
# What stands in for an erased name. It is stored, so it is the same in every language.
ANONYMOUS, IS_ANONYMOUS = "Anónimo %(number)d", r"^Anónimo [0-9]+$"


def isolated(name: str) -> str:
    """A name for plain text, where one written right to left would pull its neighbours round."""
    is_reversed = any(unicodedata.bidirectional(char) in {"R", "AL", "AN"} for char in name)
    return f"\u2068{name}\u2069" if is_reversed else name


def tagged(name: str) -> SafeString:
    """A name for a page, which neither turns its sentence round nor gets translated."""
    return SafeString(render_to_string("_name.html", {"name": name}).strip())


def with_names(sentence: str, **names: str) -> SafeString:
    """A sentence for a page, with a name for each `%(key)s`."""
    return SafeString(conditional_escape(sentence) % {k: tagged(v) for k, v in names.items()})
