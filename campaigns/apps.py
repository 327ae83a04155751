from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = "Cards and events"  # all of it that the admin shows

    def ready(self) -> None:
        """The story adds its verbs to the card language, and listens for the moments that the rules report."""
        from campaigns.story import cards, steps  # noqa: F401
