"""The site's own settings, on a throwaway data folder and clear of the host's environment."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("RECREO_")]:
    del os.environ[name]
folder = os.environ["RECREO_DATA_DIR"] = tempfile.mkdtemp(prefix="recreo-test-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)
os.environ["RECREO_TIME_ZONE"] = "Europe/Madrid"

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client would otherwise list the collected files anew.
WHITENOISE_AUTOREFRESH = True
