from django.apps import AppConfig


class ShowdownsConfig(AppConfig):
    name = "showdowns"

    def ready(self) -> None:
        """`campaigns` never imports this app, so it is told here what showdowns add to it."""
        from showdowns import packs

        packs.register()
