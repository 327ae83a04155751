"""All that showdowns plug into `campaigns`, which never imports this app."""

from django.apps import AppConfig


class ShowdownsConfig(AppConfig):
    name = "showdowns"

    def ready(self) -> None:
        from campaigns import exchange
        from campaigns.api.reading import router
        from campaigns.exchange import importers, scratch
        from campaigns.ledger.actions import command_done
        from campaigns.own import wording
        from campaigns.packs import add_folder, add_section
        from campaigns.packs.checks import Checker
        from campaigns.rules import deaths, own_cards
        from campaigns.views import slots
        from showdowns import packs
        from showdowns.bridge import fights, files, monsters, trying
        from showdowns.packs.checks import terrain_names, unknown_names
        from showdowns.scenarios import api as scenario_api
        from showdowns.scenarios import files as scenario_files
        from showdowns.scenarios.aya import campaign as aya
        from showdowns.scenarios.aya import views as aya_views
        from showdowns.views import api, pieces

        # Card packs
        add_folder(packs.FOLDER)
        for section in packs.SECTIONS:
            add_section(section)
        Checker.MORE.append(unknown_names)
        Checker.TERRAIN.append(terrain_names)
        wording.EXAMPLES["lines"] = packs.TARGET_LINES
        slots.printed_names.append(monsters.printed_names)
        scratch.TRIALS.update(ai_cards=trying.ai_card, hit_locations=trying.hit_location)

        # The campaign file
        exchange.add_section("showdowns", dump=files.dump, load=files.load)
        exchange.add_section("aya", dump=aya.dump, load=aya.load)
        importers.FORMATS[scenario_files.FORMAT] = importers.Format("a scenario’s file", scenario_files.load)

        # The campaign's pages
        slots.under_way.add(pieces.showdown_under_way)
        slots.under_way.add(aya_views.unfinished)
        slots.showdown.add(pieces.ways_to_fight)
        slots.menu.add(pieces.menu_link)
        slots.menu.add(aya_views.menu_link)
        slots.in_play.append(pieces.in_the_fight)

        # The rules
        command_done.connect(fights.follow_sheets)
        own_cards.cards_changed.connect(fights.follow_cards)
        deaths.in_a_fight.append(fights.is_fighting)

        # The JSON API. Commands need no line here: `commands/__init__.py` lists them.
        router.add_router("", api.router)
        router.add_router("", scenario_api.router)
