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
from config.classroom.models.corrections import Corrector, Kind
from config.classroom.models.pupils import in_list_order
from config.classroom.reports.corrections import described
from config.classroom.screens.preview import Preview
from config.classroom.views.panels import hosted, is_on, panel
from config.classroom.views.room import ROOMS, action, show
from config.core.actions import actions, cleaned, number_in, numbers_in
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
    return show_register(request, room, news, naming, adding)


def show_register(
    request: Request,
    room: Classroom,
    news: str = "",
    naming: RoomForm | None = None,
    adding: ClassListForm | None = None,
    problem: Refusal | None = None,
    is_correcting: bool = False,
) -> HttpResponse:
    """The panel, with any forms that were sent, or why the ticked pupils were left as they were."""
    naming, adding = naming or RoomForm(initial={"title": room.title}), adding or ClassListForm()
    register = room.register
    everyone = [
        _shown(pupil) | {"is_present": pupil in register.today.present}
        for pupil in in_list_order(register.pupils.values())
        if not pupil.merged_into_id
    ]
    response = panel(
        request,
        room,
        "_pupils.html",
        Refusal() if problem or naming.errors or adding.errors else None,
        problem=problem,
        corrections=described(room, kind__in=(Kind.MERGED, Kind.REMOVED)),
        # They name whoever was removed, so one is in sight only as the answer to her own press.
        are_folded=not is_correcting,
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
    is_seated = not (found.removed or room.register.today.is_free(found))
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
def expel(request: Request, room: Classroom) -> None:
    """Remove a pupil, or several."""
    Corrector(room, request.visitor).remove(numbers_in(request.POST, "pupil"))


@action
def readmit(request: Request, room: Classroom) -> None:
    """Let a removed pupil back in."""
    room.register.readmit(request.visitor, number_in(request.POST, "pupil"))


@action
def archive(request: Request, room: Classroom) -> None:
    """Put the room away, or take it out again."""
    room.archive(request.visitor, is_on(request))
