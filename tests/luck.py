"""The app's own dice and shuffles are seeded in every test, so that a failure comes again. `LUCK` picks the seed."""

import os
from collections import Counter

from django.conf import settings

from campaigns.rules import dice

LUCK = int(os.environ.get("LUCK", "0"))


def middleware(get_response):
    """Each client's posts are numbered, so its luck does not depend on which tests have used the server before."""
    posts = Counter()

    def seeded(request):
        client = request.COOKIES.get(settings.SESSION_COOKIE_NAME) or request.headers.get("Authorization")
        posts[client] += request.method == "POST"
        with dice.seeded(LUCK << 32 | posts[client]):
            return get_response(request)

    return seeded
