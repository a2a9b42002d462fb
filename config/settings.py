"""Recreo's settings. What a host may change comes from the environment: see docs/hosting.md."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from config import environment
from config.server import network

PACKAGE = Path(__file__).resolve().parent
DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DEBUG = environment.debug()

INSTALLED_APPS = [
    "config.site",
    "config.hosting",
    "config.computer",
    "config.people",
    "claveseccreta",
    "tresenraya",
    "dados",
    "config.classroom",
    "config.course",
    "config.progress",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "config.site.storage.StaticFiles",
    "django.forms",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.site.guards.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.site.guards.GuardMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.site.players.player_middleware",
    "axes.middleware.AxesMiddleware",
]
if DEBUG:
    # WhiteNoise tells browsers not to keep a changed file, which runserver's own handler doesn't.
    INSTALLED_APPS[:0] = ["django_browser_reload", "whitenoise.runserver_nostatic"]
    MIDDLEWARE.append("django_browser_reload.middleware.BrowserReloadMiddleware")
    # Compression would hold back the reloader's events.
    MIDDLEWARE.remove("django.middleware.gzip.GZipMiddleware")

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a checkout has them beside it.
        "DIRS": [(PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent) / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

# Each key holds all that its value depends on, so processes need not share it. A developer's
# changes to a template must show at once.
_CACHE = "dummy.DummyCache" if DEBUG else "locmem.LocMemCache"
CACHES = {
    "default": {
        "BACKEND": f"django.core.cache.backends.{_CACHE}",
        "OPTIONS": {"MAX_ENTRIES": 2000},
    }
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.site.storage.HashedStorage"},
}
WHITENOISE_ALLOW_ALL_ORIGINS = False  # only Recreo's own pages load its files

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [PACKAGE / "locale"]
FORMAT_MODULE_PATH = "config.site.formats"
TIME_ZONE = environment.time_zone()

PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = network.own_names()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
TRUSTED_PROXIES = environment.trusted_proxies("127.0.0.1,::1" if PUBLIC_URL else "")
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
else:
    # Browsers ignore this header over plain HTTP, and say so on every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
PLAYERS_COOKIE_NAME, SESSION_COOKIE_NAME = environment.cookie_names(SECRET_KEY)
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "config.site.errors.csrf_failure"

DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
NEW_GAMES_PER_MINUTE = environment.number("RECREO_RATE_LIMIT", 1000)

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Name and address together, so that a pupil cannot lock the teacher out from elsewhere.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_CALLABLE = "config.site.errors.locked_out"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Django would mail its errors, and warn of every refused move.
    "loggers": {
        "django": {"level": "INFO"},
        "django.request": {"level": "ERROR"},
        # These name Django's settings. `config.site.errors` names the host's.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "django.security.csrf": {"level": "CRITICAL"},
    },
}
