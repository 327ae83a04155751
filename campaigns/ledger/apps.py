from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class LedgerConfig(AppConfig):
    name = "campaigns.ledger"

    def ready(self) -> None:
        autodiscover_modules("commands")
