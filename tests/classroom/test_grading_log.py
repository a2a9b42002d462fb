from django.db import OperationalError
from django.db.models import Q

from config.classroom.reports import grading


def test_grading_that_keeps_failing_is_logged_once_and_retried(monkeypatch, caplog):
    def fail(rooms):
        raise OperationalError("database is locked")

    monkeypatch.setattr(grading, "_grade", fail)
    monkeypatch.setattr(grading.helper, "is_wanted", True)
    grader = grading._Grader()
    assert [grader._attempt(Q()) for _ in range(3)] == [False] * 3
    assert caplog.text.count("could not be graded") == 1 and "database is locked" in caplog.text
