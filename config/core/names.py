"""People's names: when two are the same, how they shorten, and how one stands in a sentence."""

import unicodedata
from collections.abc import Sequence
from itertools import count

import regex
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

# The Braille blank draws nothing either, though Unicode does not list it.
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
DIRECTION_MARKS = regex.compile(r"\p{Bidi_Control}")
# Ñ is a letter of its own, and in other scripts such a mark can be a whole vowel.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])(?!(?<=n)\u0303)\p{Mn}+")
# What stands in for an erased name. It is stored, so it is the same in every language.
ANONYMOUS, IS_ANONYMOUS = "Anónimo %(number)d", r"^Anónimo [0-9]+$"


def plain_digits(text: str) -> str:
    """The text without spaces or invisible marks, its digits as 0 to 9. A ² is no digit."""
    return "".join(
        str(unicodedata.decimal(char, char))
        for char in INVISIBLE.sub("", text)
        if not char.isspace()
    )


def name_key(name: str) -> str:
    """What two names share if people would take them for the same: Inés and Ines, say."""
    # An invisible character between a letter and its accent would keep them from composing.
    folded = unicodedata.normalize("NFKC", INVISIBLE.sub("", name)).casefold()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", folded))
    return plain_digits(unicodedata.normalize("NFKC", bare))


def short_names(names: Sequence[str], longest: int) -> list[str]:
    """Each name in at most `longest` characters, no two alike.

    That is its first word, then what tells it from its namesakes, and as a last resort a number.
    """
    words = [name.split() or [name] for name in names]
    firsts = [name_key(_cut(own[0], longest)) for own in words]
    wanted = [
        _told_apart(own, [w for w, f in zip(words, firsts, strict=True) if f == first], longest)
        for own, first in zip(words, firsts, strict=True)
    ]
    reserved, given = set(map(name_key, wanted)), dict[str, str]()
    for short, own in zip(wanted, words, strict=True):
        numbered = (f"{_cut(own[0], longest - len(f' {n}'))} {n}".strip() for n in count(2))
        while name_key(short) in given:
            short = next(one for one in numbered if name_key(one) not in reserved)
        given[name_key(short)] = short
    return list(given.values())


def fitted(names: Sequence[str], longest: int) -> list[str]:
    """The names as they are if all fit, and otherwise shortened."""
    return list(names) if max(map(len, names)) <= longest else short_names(names, longest)


def _told_apart(own: list[str], namesakes: list[list[str]], longest: int) -> str:
    """A first name, with the word that the fewest of its namesakes share if that is of any use."""
    first = own[0]
    others = [set(map(name_key, words)) for words in namesakes if words != own]
    if not others:
        return _cut(first, longest)
    if len(first) > longest and all(name_key(first) not in other for other in others):
        return f"{_cut(first, longest - 2)}{first[-2:]}"
    # Particles such as "de la" tell nobody apart.
    rest = sorted(own[1:], key=lambda w: (sum(name_key(w) in o for o in others), w.islower()))
    if not rest:
        return _cut(first, longest)
    word, taken = rest[0], set[str]().union(*others) - {name_key(first), name_key(rest[0])}
    if len(whole := f"{first} {word}") <= longest:
        return whole
    stems = (word[:size] for size in range(1, min(len(word), longest - 4) + 1))
    stem = next((s for s in stems if not any(t.startswith(name_key(s)) for t in taken)), word[0])
    ending = f" {word}" if len(stem) + 1 >= len(word) else f" {stem}."
    return _cut(_cut(first, longest - len(ending)) + ending, longest)


def _cut(text: str, longest: int) -> str:
    """The text, or as much as fits before an ellipsis without splitting a letter or an emoji."""
    if len(text) <= longest:
        return text
    ends = [letter.end() for letter in regex.finditer(r"\X", text) if letter.end() < longest]
    return f"{text[: max(ends, default=0)]}…" if longest > 0 else ""


def isolated(name: str) -> str:
    """A name for plain text, where one written right to left would pull its neighbours round."""
    is_reversed = any(unicodedata.bidirectional(char) in {"R", "AL", "AN"} for char in name)
    return f"\u2068{name}\u2069" if is_reversed else name


def tagged(name: str) -> SafeString:
    """A name for a page, which neither turns its sentence round nor gets translated."""
    return SafeString(render_to_string("_name.html", {"name": name}).strip())


def with_names(sentence: str, **names: str) -> SafeString:
    """A sentence for a page, with a name for each `%(key)s`."""
    text = conditional_escape(_with_one_stop(sentence, names))
    return SafeString(text % {key: tagged(name) for key, name in names.items()})


def with_plain_names(sentence: str, **names: str) -> str:
    """As `with_names`, for plain text."""
    return _with_one_stop(sentence, names) % {key: isolated(name) for key, name in names.items()}


def _with_one_stop(sentence: str, names: dict[str, str]) -> str:
    """A sentence without the full stop that a name such as María F. brings by itself."""
    for key, name in names.items():
        if name.endswith((".", "…")):
            sentence = sentence.replace(f"%({key})s.", f"%({key})s")
    return sentence
