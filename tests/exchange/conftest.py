import json

import pytest

from campaigns import exchange
from campaigns.exchange import importers


@pytest.fixture
def importer(django_user_model):
    return django_user_model.objects.create_user("importer")


@pytest.fixture
def through(importer):
    """Import a campaign file and export it again."""
    return lambda document: json.loads(json.dumps(exchange.dump(exchange.load(document, importer))))


@pytest.fixture
def bring(importer):
    """Import any file. Each settlement comes back as its export, with its remarks under "remarks"."""

    def read(content, name="Roster.csv"):
        content = json.dumps(content) if isinstance(content, dict) else content
        found = importers.read(content.encode() if isinstance(content, str) else content, name)
        stored = importers.store(found.settlements, importer)
        return [exchange.dump(settlement) | {"remarks": " ".join(remarks)} for settlement, remarks in stored]

    return read
