from django.apps import AppConfig


class ShowdownsConfig(AppConfig):
    name = "showdowns"

    def ready(self) -> None:
        """`campaigns` never imports this app, so it is told here what showdowns add to it."""
        from campaigns import exchange
        from campaigns.rules import survivors
        from showdowns import api, aya, den_admin, fights, files, packs  # noqa: F401
        from showdowns.views import slots

        packs.register()
        slots.register()
        survivors.changed_while_away.connect(fights.follow_sheet)
        exchange.add_section("showdowns", dump=files.dump, load=files.load)
        exchange.add_section("aya", dump=aya.dump, load=aya.load)
