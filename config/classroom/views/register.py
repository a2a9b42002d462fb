"""The register, as the host keeps it."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import retarget

from config.classroom.forms import ClassListForm, FullNameForm, RoomForm
from config.classroom.models import Classroom, Pupil
from config.classroom.models.register import in_list_order
from config.classroom.screens.preview import Preview
from config.classroom.views.panels import hosted, is_on, panel
from config.classroom.views.room import ROOMS, action, show
from config.core.actions import actions, cleaned, number_in
from config.core.refusals import Refusal
from config.core.renaming import renaming
from config.core.visitors import Request


def _shown(pupil: Pupil) -> dict[str, object]:
    """What templates get of a pupil, which is never a visitor."""
    names = ("pk", "nickname", "own_nickname", "name", "full_name", "removed")
    return {name: getattr(pupil, name) for name in names}


@require_http_methods(["GET", "HEAD", "POST"])
def pupils(request: Request, id: UUID) -> HttpResponse:
    """The room's name, its switches and its pupils. A POST renames it, or brings a list."""
    room, sent, news = hosted(request, id), request.POST, ""
    naming = RoomForm(sent if "title" in sent else None, initial={"title": room.title})
    adding = ClassListForm(sent if "names" in sent else None)
    if naming.is_valid():
        room.retitle(request.visitor, naming.cleaned_data["title"])
        news = _("Nombre guardado.")
    if adding.is_valid() and "back" not in sent:
        preview = Preview(adding.cleaned_data["names"], sent, room.register)
        try:
            preview.check()
            if "confirm" not in sent:
                return _ask(request, room, preview)
            news, adding = _add(request, room, preview), ClassListForm()
        except Refusal as refusal:
            return _ask(request, room, preview, refusal.message)
    register = room.register
    everyone = [
        _shown(pupil) | {"is_present": pupil in register.present}
        for pupil in in_list_order(register.pupils.values())
    ]
    response = panel(
        request,
        room,
        "_pupils.html",
        Refusal() if naming.errors or adding.errors else None,
        pupils=[pupil for pupil in everyone if not pupil["removed"]],
        removed=[pupil for pupil in everyone if pupil["removed"]],
        naming=naming,
        adding=adding,
        news=news,
        is_locked=room.is_locked,
        is_archived=room.is_archived,
        has_generated_names=room.has_generated_names,
    )
    return retarget(response, "#panel-body") if request.method == "POST" else response


def _ask(request: Request, room: Classroom, preview: Preview, error: str = "") -> HttpResponse:
    """Show what a list would add, and why it cannot yet."""
    refusal = Refusal() if error else None
    response = panel(request, room, "_preview.html", refusal, preview=preview, error=error)
    return retarget(response, "#panel-body")


def _add(request: Request, room: Classroom, preview: Preview) -> str:
    """Add a list's pupils, and say what came of it."""
    names = preview.confirmed()
    added = room.register.add(request.visitor, names)
    news = ngettext("Se ha añadido %d alumno.", "Se han añadido %d alumnos.", added) % added
    if known := len(names) - added:
        news += " " + ngettext("%d ya estaba.", "%d ya estaban.", known) % known
    return news


@require_safe
def pupil(request: Request, id: UUID, number: int) -> HttpResponse:
    """The controls for one pupil."""
    room = hosted(request, id)
    found = get_object_or_404(room.pupils.all(), pk=number)
    is_seated = not (found.removed or room.register.is_free(found))
    return panel(
        request,
        room,
        "_pupil.html",
        pupil=_shown(found),
        is_seated=is_seated,
        is_playing=is_seated and room.is_racing,
    )


@actions(ROOMS, renaming(show, "full_name", "pupil"))
def full_name(request: Request, room: Classroom) -> None:
    """Correct the name that the host's table has."""
    room.check_host(request.visitor)
    name = cleaned(FullNameForm(request.POST))["full_name"]
    room.register.correct_name(request.visitor, number_in(request.POST, "pupil"), name)


@action
def archive(request: Request, room: Classroom) -> None:
    """Put the room away, or take it out again."""
    room.archive(request.visitor, is_on(request))
