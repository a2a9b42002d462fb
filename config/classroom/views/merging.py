"""Removing several pupils at once, and making one of two."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import retarget

from config.classroom.models import Classroom, Entry
from config.classroom.models.corrections import Corrector
from config.classroom.models.merging import Merger
from config.classroom.views.panels import hosted, panel
from config.classroom.views.register import show_register
from config.core.actions import number_in, numbers_in
from config.core.refusals import Refusal
from config.core.visitors import Request


@require_http_methods(["GET", "HEAD", "POST"])
def ticked(request: Request, id: UUID) -> HttpResponse:
    """Do to the pupils ticked in the register what the button says, or undo that."""
    room, sent = hosted(request, id), request.POST
    if request.method != "POST":
        return redirect("classroom:pupils", id)
    corrector, ids = Corrector(room, request.visitor), numbers_in(sent, "pupil")
    try:
        if "correction" in sent:
            corrector.undo(number_in(sent, "correction"))
        elif "merge" not in sent:
            corrector.remove(ids)
        elif len(ids) != 2:
            raise Refusal(_("Marca a dos personas de la sala para unirlas."))
        elif (kept := number_in(sent, "kept")) not in ids:
            return _ask(request, room, ids)
        else:
            chosen = [number_in(sent, name) or 0 for name in sent if name.startswith("round")]
            corrector.merge(kept, sum(ids) - (kept or 0), chosen)
    except Refusal as refusal:
        return show_register(request, room, problem=refusal)
    return show_register(request, room, is_correcting=True)


def _ask(request: Request, room: Classroom, ids: list[int]) -> HttpResponse:
    """Ask which name stays, and which game counts in each round that both played."""
    room.referee.check_closed()
    pupils = sorted(map(room.register.get, ids), key=lambda pupil: (not pupil.given, pupil.pk))

    def shown(entry: Entry, index: int) -> dict[str, object]:
        words = entry.round.activity.describe(entry.detail)
        return {
            "id": entry.pk,
            "nickname": pupils[index].nickname,
            "points": entry.points,
            "words": words,
        }

    clashes = [
        (one.round, [shown(one, 0), shown(other, 1)]) for one, other in Merger(*pupils).clashes
    ]
    names = [(pupil.pk, pupil.nickname) for pupil in pupils]
    return retarget(
        panel(request, room, "_merge.html", pupils=names, clashes=clashes), "#panel-body"
    )
