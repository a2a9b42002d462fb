"""Taking a copy away, and bringing one back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from config.computer import copies, wording
from config.computer.server import Server
from config.computer.views.entering import for_owner, needs_open
from config.computer.views.page import show
from config.core.refusals import Refusal, Spent, Stale
from config.core.visitors import Request
from config.hosting.failures import FAILURES


@for_owner
@require_safe
def download(request: Request, name: str = "") -> HttpResponse:
    """A kept copy, or with no name one of the site as it stands."""
    try:
        copy = _kept(name) if name else None
        content = copy.path.read_bytes() if copy else copies.fresh()
    except Refusal as refusal:
        return show(request, refusal)
    except FAILURES as error:
        return show(request, Refusal(wording.sentence(error)))
    file = f"recreo-{timezone.localtime(copy.made_at if copy else None):%Y-%m-%d-%H%M}.tar"
    headers = {"Content-Disposition": content_disposition_header(True, file)}
    return HttpResponse(content, content_type="application/x-tar", headers=headers)


@for_owner
@require_POST
@needs_open
def restore(request: Request, server: Server) -> HttpResponse:
    """Replace the site with a copy. `Server` has seen every other request out."""
    try:
        if request.POST.get("after", "") not in {"", str(copies.restores())}:
            raise Stale(_("Ya se acaba de recuperar una copia. Mira si era la que querías."))
        with _chosen_file(request) as archive:
            copies.restore(archive)
    except Refusal as refusal:
        return show(request, refusal)
    except (CommandError, *FAILURES) as error:
        return show(request, Refusal(wording.sentence(error)))
    server.mended = None
    # A message would be signed with the secret key that has just been replaced.
    return redirect(f"{reverse('computer:page')}?recuperada")


@contextmanager
def _chosen_file(request: Request) -> Iterator[Path]:
    """The file that she picked from the list, or sent."""
    if name := request.POST.get("copy"):
        yield _kept(name).path
    elif sent := request.FILES.get("file"):
        with TemporaryDirectory() as scratch:
            with (path := Path(scratch, "copy.tar")).open("wb") as file:
                file.writelines(sent.chunks())
            yield path
    else:
        raise Refusal(_("Elige antes el archivo de la copia."))


def _kept(name: str) -> copies.Copy:
    """The copy that a page named."""
    if not (copy := copies.named(name)):
        raise Spent(_("Esa copia ya no está. Elige otra de la lista."))
    return copy
