"""What there is to do today, as the home page lists it."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Daily(NamedTuple):
    """One thing of the day. Posting to `route` begins it, or leads back to it."""

    app: str
    title: "StrOrPromise"
    route: str
    is_done: bool
    streak: int = 0
