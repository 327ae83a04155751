"""Django alone, without the live streams. `asgi.py` is the whole site."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kdm_site.settings")
application = get_wsgi_application()
