"""Whole campaigns, by the seeded player: `python -m benchmarks.campaigns [--seeds N] [--campaign NAME]`.

Each is checked after every action, and a dead end or a broken invariant stops the run.
"""

import argparse
import os
import tempfile
from time import perf_counter

import django


def play(user, seed, years, campaign, variants):
    from campaigns.models import Edition
    from campaigns.rules import founding
    from kdm_site.autoplay import Autoplayer
    from tests.site.auditor import Auditor

    edition, began = Edition.values[seed % len(Edition)], perf_counter()
    pk = founding.found(user, f"Seed {seed}", edition, campaign=campaign, variants=variants).pk
    player = Autoplayer(user, pk, seed, after_each=Auditor(pk))
    years = years or player.settlement.plan.last_year or 30
    while player.settlement.year <= years:
        player.take_step()
    settlement = player.settlement
    print(
        f"{', '.join(map(str, [settlement.campaign, *variants]))}, seed {seed}, edition {edition}:",
        f"{settlement.ledger.revision} actions,",
        f"{settlement.encounters.count()} showdowns, {settlement.death_count} deaths,",
        f"{player.strangers} strangers added, {player.idle_years} years with no departure,",
        f"{perf_counter() - began:.0f} s",
        flush=True,
    )
    return set(settlement.runs.values_list("name", flat=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--years", type=int, help="By default, to the campaign's last.")
    parser.add_argument("--campaign", action="append", help="It may be given several times.")
    parser.add_argument("--variant", action="append", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "kdm_site.settings"}
        django.setup()
        from campaigns.models import StoryEvent
        from campaigns.models.catalogue import shared
        from kdm_site.accounts.models import User
        from kdm_site.startup import prepare

        prepare()
        user = User.objects.create(username="player")
        seeds = range(options.first, options.first + options.seeds)
        names, known = options.campaign or [""], shared().campaigns
        if unknown := [name for name in (*names, *options.variant) if name and not known.find(name)]:
            parser.error(f"no campaign or variant is called {unknown[0]}")
        runs = (play(user, seed, options.years, name, options.variant) for name in names for seed in seeds)
        played = set().union(*runs)
        core = set(StoryEvent.objects.filter(card_set__handle="core").values_list("name", flat=True))
        print(f"{len(played & core)} of the core's {len(core)} events came up by name.")


if __name__ == "__main__":
    main()
