from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = "Cards and events"  # all of it that the admin shows

    def ready(self) -> None:
        """The rules follow an undo. The story adds its verbs to the card language, and listens for moments."""
        from campaigns.rules import corrections  # noqa: F401
        from campaigns.story import cards, steps  # noqa: F401
