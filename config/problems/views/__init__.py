"""The pages and actions of any game's problems."""

from functools import partial

from django.urls import URLPattern, path

from config.classroom.views.room import action as in_room
from config.core.actions import actions
from config.problems.ladders import Ladder
from config.problems.views import attempts, rooms, starts
from config.server.thinking import thinks


def urls(ladder: Ladder) -> list[URLPattern]:
    """Every route of a game's problems, for it to include."""
    given, action = {"ladder": ladder}, actions(ladder.attempts.in_full(), attempts.show)
    return [
        path("", starts.new, given, "problem_new"),
        path("hoy/", starts.daily, given, "problem_daily"),
        path("hoja/", starts.new_sheet, given, "problem_new_sheet"),
        path("hoja/<uuid:id>/", starts.sheet, given, "problem_sheet"),
        path("<uuid:id>/", attempts.attempt, given, "problem_attempt"),
        path("<uuid:id>/move", action(attempts.move), name="problem_move"),
        path("<uuid:id>/hint", action(attempts.hint), name="problem_hint"),
        path("<uuid:id>/resign", action(attempts.give_up), name="problem_give_up"),
        path(
            "<uuid:id>/another", thinks("hints")(action(attempts.another)), name="problem_another"
        ),
        path("<uuid:id>/try", action(attempts.take_up), name="problem_take_up"),
        path(
            "sala/<uuid:id>/next",
            in_room(partial(rooms.meanwhile, ladder=ladder)),
            name="problem_in_room",
        ),
        path(
            "sala/<uuid:id>/place",
            in_room(partial(rooms.place, ladder=ladder)),
            name="problem_place",
        ),
    ]
