"""The one form that corrects a name. A refusal redraws it alone, so its dialog stays open."""

from typing import TYPE_CHECKING, TypeVar

from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import retarget

from config.core.actions import Show, number_in
from config.core.models import Versioned
from config.core.presenters import Presenter
from config.core.refusals import Refusal
from config.core.visitors import Request

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_G = TypeVar("_G", bound=Versioned)


def renaming(show: Show[_G], field: str, key: str = "", verb: "StrOrPromise" = "") -> Show[_G]:
    """`show`, for the action of a `_rename.html` that sends its name in `field`.

    `key` is the field, if any, that says whose name it is, and `verb` is then the button's.
    """

    def show_or_ask_again(request: Request, game: _G, refusal: Refusal | None) -> HttpResponse:
        if not refusal:
            return show(request, game, None)
        whose = (key and number_in(request.POST, key)) or ""
        context = {
            "route": request.path,
            "of": Presenter(game, request.visitor),
            "field": field,
            "key": key,
            "whose": whose,
            "verb": whose and verb,
            "value": request.POST.get(field, ""),
            "reason": refusal.message,
        }
        template = "_renaming.html" if request.htmx else "rename.html"
        response = render(request, template, context, status=refusal.status)
        return retarget(response, f"#rename-{field}{whose}")

    return show_or_ask_again
