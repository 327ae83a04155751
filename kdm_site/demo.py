"""A settlement in mid-campaign, played there by the rules."""

import secrets

from django.db import transaction

from campaigns.models import CardSet, Settlement, Stage, StoryRun
from campaigns.rules import founding
from campaigns.story import runner
from campaigns.story.scene import Scene
from kdm_site.accounts.models import User
from kdm_site.autoplay import Autoplayer

# Sign-up allows no spaces, so this is never a real player's account.
USERNAME = "demo player"
SEED = 1
YEAR = 9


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
    """Play until the year begins, and leave the visitor a Black Harvest with something to dig up."""
    settlement = founding.found(user, "Ashfall", boxes=CardSet.objects.filter(handle="dung-beetle-knight"))
    player = Autoplayer(user, settlement.pk, SEED)
    while (player.settlement.year, player.settlement.stage) != (YEAR - 1, Stage.DEVELOP):
        player.take_step()
    _sow(player)
    while player.settlement.year < YEAR:
        player.take_step()
    player.do("buried.harvest", year=YEAR)
    return player.settlement


def _sow(player: Autoplayer) -> None:
    """Play Underground Sow with one farmer, one embalmer and good dice."""
    player.play_what_waits()
    player.do("storage.change", card="Zanbato", kind="gear")
    player.do("storage.change", card="Preserved Caustic Dung")
    player.do("story.play", event="Underground Sow")
    while run := player.settlement.runs.filter(status=StoryRun.Status.PLAYING).last():
        question = runner.question(Scene(run.settlement, run))
        assert question
        options = sorted(question.open_options, key=lambda option: "Zanbato" not in option.label)
        player.do("story.answer", run=run.key, picks=[each.value for each in options[:1]], faces=[8] * question.dice)
