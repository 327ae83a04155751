"""The card data that a worker holds in memory."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from campaigns.models import catalogue
from campaigns.models.content import ContentVersion


def test_reading_what_every_card_does_asks_the_database_nothing(db, django_assert_num_queries):
    cards = list(catalogue.Shared().cards)
    with django_assert_num_queries(0):
        assert [card.does.name for card in cards] == [card.name for card in cards]


def test_threads_that_ask_at_once_share_one_copy(monkeypatch):
    def slowly(version):
        time.sleep(0.01)  # lets the other threads in
        return object()

    monkeypatch.setattr(ContentVersion, "read", lambda: "a version")
    monkeypatch.setattr(catalogue, "_of_version", lru_cache(slowly))
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(lambda _: catalogue.shared(), range(8)))) == 1
