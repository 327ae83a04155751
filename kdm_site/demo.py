"""A settlement in mid-campaign, played there by the rules."""

import secrets

from django.db import transaction

from campaigns.models import CardSet, Settlement, Stage
from campaigns.rules import calcification, founding, storage, timeline
from kdm_site.accounts.models import User
from kdm_site.autoplay import Autoplayer

# Sign-up allows no spaces, so this is never a real player's account.
USERNAME = "demo player"
SEED = 1
LAST_YEAR = 30


def install() -> tuple[str, str]:
    """Make the demo if it is missing, and return a name and a fresh password to sign in with."""
    password = secrets.token_hex(5)
    with transaction.atomic():
        user, _ = User.objects.get_or_create(username=USERNAME)
        user.set_password(password)
        user.save()
        if not Settlement.seen_by(user).exists():
            play(user)
    return USERNAME, password


def play(user: User) -> Settlement:
    """Play until a year begins with gear in the ground and a story event waiting."""
    settlement = founding.found(user, "Ashfall", boxes=CardSet.objects.filter(handle="dung-beetle-knight"))
    player = Autoplayer(user, settlement.pk, SEED)
    while settlement.year < LAST_YEAR and not _is_worth_showing(settlement):
        player.take_step()
        settlement = player.settlement
    return settlement


def _is_worth_showing(settlement: Settlement) -> bool:
    if settlement.stage != Stage.TIMELINE or not storage.buried(settlement):
        return False
    return any(entry.name == calcification.HARVEST for entry in timeline.due(settlement))
