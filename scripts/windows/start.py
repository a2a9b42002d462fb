"""`manage.py` for the zip, where even a crash is one sentence, since a teacher will read it."""

import sys
import traceback
from pathlib import Path
from tempfile import gettempdir

# In both languages, since what translates may be the very thing that failed.
CRASH = """\
Recreo ha fallado: extrae de nuevo el zip y, si no basta, pide ayuda con el archivo {report}
Recreo failed: extract the zip again and, if that fails, ask for help with the file {report}"""

if __name__ == "__main__":
    try:
        from config.cli import main

        main()
    except Exception:
        report = Path(gettempdir(), "recreo-error.txt")
        report.write_text(traceback.format_exc(), encoding="utf-8")
        sys.exit(CRASH.format(report=report))
