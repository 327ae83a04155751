from django.apps import AppConfig

from kdm_site import lookups


class SiteConfig(AppConfig):
    name = "kdm_site"

    def ready(self) -> None:
        lookups.register()
