"""The verbs that only the story plays. Importing a module that defines a verb adds it to the vocabulary."""

from campaigns.story.steps import (
    burial,
    contests,
    controls,
    draws,
    gear,
    hunting,
    hurts,
    lasting,
    nominating,
    population,
    resources,
    settlement,
    sheets,
)

__all__ = [
    "burial",
    "contests",
    "controls",
    "draws",
    "gear",
    "hunting",
    "hurts",
    "lasting",
    "nominating",
    "population",
    "resources",
    "settlement",
    "sheets",
]
