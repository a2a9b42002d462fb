"""Running a ready lesson from the host's pages."""

from config.classroom.models import Classroom


def choose(host, key, **fields):
    host.post(f"{host.path}curso/", plan=key, **fields)
    return host.reload()


def press(host, button, status=200, **fields):
    """Press on a page that is up to date."""
    version = Classroom.objects.get().version
    page = host.post(f"{host.path}curso/{button}", htmx=True, version=version, **fields)
    assert page.status == status, page.alerts
    return page


def step_of(page):
    return int(page.value("data-plan-step") or 0)


def take_part(pupil, host):
    """Open the round's game, which must be another page than the room's."""
    assert pupil.get(host.path).status == 200
    assert pupil.path != host.path
