"""One view, two replies: the partial for htmx, and the whole page around it for anyone else."""

from typing import Any

from django.apps import apps
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRedirect, retarget

from config.core.refusals import Refusal
from config.core.visitors import Request


def reply(
    request: Request,
    partial: str,
    context: dict[str, Any],
    refusal: Refusal | None = None,
    page: str = "",
) -> HttpResponse:
    """Render `<app>/_name.html`, alone or inside `<app>/page.html`, with any refusal's reason.

    A partial that apps share is given its `page`.
    """
    app = apps.get_app_config((page or partial).partition("/")[0])
    page = "_view.html" if request.htmx else page or f"{app.label}/page.html"
    if (presenter := context.get("game")) and request.is_linked:
        presenter.stay_current()
    context = {
        "name": app.verbose_name,
        **context,
        "app": app,
        "partial": partial,
        "refusal": refusal,
    }
    response = render(request, page, context, status=refusal.status if refusal else 200)
    # Otherwise Back could show an old board, or a partial as if it were the page.
    response["Cache-Control"] = "no-store"
    response["Vary"] = "HX-Request"
    # The page swaps an error in only when told where: a proxy's error page must not replace it.
    return retarget(response, "#view") if refusal and request.htmx else response


def redirect_to(request: Request, url: str) -> HttpResponse:
    """Send the browser to another page."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def error_reply(
    request: HttpRequest, status: int, title: str, text: str, **extra: Any
) -> HttpResponse:
    """Say what happened and offer the next step, leaving an open page as it is."""
    context = {"status": status, "title": title, "text": text, **extra}
    if getattr(request, "htmx", False):
        response = retarget(render(request, "_error.html", context, status=status), "#notice")
    else:
        response = render(request, "error.html", context, status=status)
    add_never_cache_headers(response)
    return response
