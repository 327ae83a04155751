import os
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from kdm_site import environment

django_stubs_ext.monkeypatch()

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("DEBUG")
ALLOWED_HOSTS = [*environment.listed("ALLOWED_HOSTS"), "localhost", "127.0.0.1", "[::1]"]

if SITE_URL := environment.origin("SITE_URL"):
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if SITE_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

SIGN_UP = environment.choice("SIGN_UP", "open", "invited", "closed")

# What one address may ask of one worker. Zero lifts a limit.
REQUESTS_PER_MINUTE = environment.number("REQUESTS_PER_MINUTE", 6000)
SIGN_UPS_PER_HOUR = environment.number("SIGN_UPS_PER_HOUR", 60)
SIGN_INS_PER_HOUR = environment.number("SIGN_INS_PER_HOUR", 300)
RESETS_PER_HOUR = environment.number("RESETS_PER_HOUR", 10)
IMPORTS_PER_HOUR = environment.number("IMPORTS_PER_HOUR", 120)
OPEN_PAGES = environment.number("OPEN_PAGES", 300)
GROUPS_PER_ACCOUNT = environment.number("GROUPS_PER_ACCOUNT", 1000)

DAILY_BACKUPS = environment.number("DAILY_BACKUPS", 14)

EMAIL_HOST = os.environ.get("EMAIL_HOST", "")
EMAIL_PORT = environment.number("EMAIL_PORT", 587)
EMAIL_HOST_USER = os.environ.get("EMAIL_USER", "")
EMAIL_HOST_PASSWORD = os.environ.get("EMAIL_PASSWORD", "")
EMAIL_USE_SSL = EMAIL_PORT == 465
EMAIL_USE_TLS = environment.flag("EMAIL_TLS", True) and not EMAIL_USE_SSL
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or EMAIL_HOST_USER or "lantern-ledger@localhost"
PASSWORD_RESET_TIMEOUT = int(timedelta(hours=2).total_seconds())

INSTALLED_APPS = [
    "kdm_site",
    "kdm_site.accounts",
    "campaigns.ledger",
    "campaigns",
    "campaigns.api",
    "showdowns",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "ninja",  # for the static files of its reference page, which would otherwise come from a CDN
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "kdm_site.limits.LimitsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "kdm_site.urls"
WSGI_APPLICATION = "kdm_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "kdm_site.accounts.views.what_is_offered",
            ],
            "builtins": ["campaigns.templatetags.components", "campaigns.templatetags.cards"],
        },
    }
]

SQLITE_FILE = "lantern-ledger.sqlite3"
DATABASES: dict[str, Any]
if database := environment.database("DATABASE_URL"):
    DATABASES = {"default": database}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    PREVIEW_STORE = "django.contrib.sessions.backends.db.SessionStore"  # which several servers share
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / SQLITE_FILE,
            "OPTIONS": {
                # Writers queue instead of failing, for longer than the largest import takes.
                "transaction_mode": "IMMEDIATE",
                "timeout": 600,
                # FULL keeps an acknowledged action in a power cut. macOS also needs fullfsync, which others ignore.
                "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA fullfsync=ON",
            },
        }
    }
    PREVIEW_STORE = "django.contrib.sessions.backends.file.SessionStore"  # which needs no write lock
    SESSION_FILE_PATH = DATA_DIR
# A worker has a fixed few threads, and each keeps its connection.
DATABASES["default"]["CONN_MAX_AGE"] = None
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())  # longer than a campaign

# A group shares one address, so one player's forgotten password must not lock out the table.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "kdm_site.accounts.lockout.attempted_username"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# The address changes whenever a file does, so browsers may keep them for good. Scripts import each other by
# relative address, which hashed file names would break.
STATIC_URL = f"/static/{environment.digest(environment.ASSETS / 'static', 'django', 'django-htmx', 'django-ninja')}/"
STATICFILES_DIRS = [environment.ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else int(timedelta(days=365).total_seconds())

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused command is ordinary play, not news for the host.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "axes": {"level": "ERROR"}},
}
