"""Runs Python as `subprocess.run` would, in a process that already has the libraries loaded.

Importing them is most of what a short command costs. Recreo and its settings load afresh each time.
"""

import gc
import multiprocessing
import os
import runpy
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *("django.contrib.admin", "django.contrib.staticfiles.storage", "django.core.wsgi"),
        *("django.core.management", "django.db.migrations.executor", "django.test"),
        *("dj_database_url", "filelock", "idna", "ifaddr", "limits", "platformdirs", "regex"),
        *("segno", "tarfile", "tzlocal", "uvicorn", "whitenoise.storage", __name__),
        *(["psycopg"] if os.environ.get("DATABASE_URL") else []),
    ]
)


def run(words, env, input="", check=False):
    """The result of `python FILE ...` or `python -c CODE`."""
    with TemporaryDirectory() as scratch:
        streams = [Path(scratch, name) for name in ("in", "out", "err")]
        for path, text in zip(streams, (input, "", ""), strict=True):
            path.write_text(text)
        process = _FORKS.Process(target=_main, args=(words, env, streams))
        process.start()
        try:
            process.join(300)
        finally:
            process.kill()
            process.join()
        result = CompletedProcess(words, process.exitcode, *(p.read_text() for p in streams[1:]))
    assert not (check and result.returncode), result.stderr
    return result


def _main(words, env, streams):
    gc.freeze()  # or each collection would copy the libraries' pages
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), number)
    sys.stdin, sys.argv = os.fdopen(0), words
    if words[0] == "-c":
        exec(words[1], {})
    else:
        runpy.run_path(words[0], run_name="__main__")
