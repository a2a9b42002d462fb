"""What the owner is told outside a page, and of a failure: her language, and no commands."""

import ctypes
import locale
import os
import sys

from django.conf import settings
from django.utils.translation import gettext as _

from config.hosting import archives, databases, failures

# Whoever has a computer in one of Spain's other languages reads Spanish too.
_READ_SPANISH = ("es", "ca", "eu", "gl")


def language() -> str:
    """Which of the site's languages suits this computer. One that names none gets the site's."""
    if sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        name = next(filter(None, map(os.environ.get, variables)), "")
    return "es" if not name or name.startswith((*_READ_SPANISH, "C", "POSIX")) else "en"


def sentence(error: BaseException) -> str:
    """The cause of a failure and its cure, in the active language."""
    cause: BaseException | None = error
    while cause:
        if text := _known(cause):
            return text % {"folder": settings.DATA_DIR}
        cause = cause.__cause__
    return failures.explain(error) if isinstance(error, failures.FAILURES) else str(error)


def _known(error: BaseException) -> str:
    """The words for a failure that a teacher can meet, or "" for any other."""
    if isinstance(error, databases.TooNew):
        return _("Estos datos son de un Recreo más nuevo, y no se han tocado: abre ese Recreo.")
    if isinstance(error, databases.InUse):
        return _("Otro programa está usando los datos de Recreo: ciérralo y vuelve a intentarlo.")
    if isinstance(error, archives.Unusable):
        return _("Ese archivo no es una copia de Recreo, o está dañado: prueba con otro.")
    if not isinstance(error, failures.FAILURES):
        return ""
    cures = {
        failures.FULL: _("El disco está lleno: libera espacio y vuelve a intentarlo."),
        failures.LOCKED: _known(databases.InUse()),
        failures.DAMAGED: _(
            "Los datos de %(folder)s están dañados: cambia el nombre de esa carpeta, abre Recreo "
            "y recupera una copia."
        ),
    }
    otherwise = _("No se puede leer o escribir en %(folder)s: revisa su disco y sus permisos.")
    cure = failures.cure_for(error)
    return cures.get(cure, otherwise if cure in failures.OF_THE_DISK else "")
