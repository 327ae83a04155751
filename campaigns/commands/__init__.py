"""What pages and the API can ask of a settlement. Each command finds what its arguments name, and calls a rule."""

from campaigns.commands import (
    buried,
    develop,
    effects,
    gear,
    hand,
    hunt,
    notes,
    own_cards,
    own_packs,
    paper,
    phase,
    roster,
    sheet,
    story,
    survivors,
    timeline,
)

__all__ = [
    "buried",
    "develop",
    "effects",
    "gear",
    "hand",
    "hunt",
    "notes",
    "own_cards",
    "own_packs",
    "paper",
    "phase",
    "roster",
    "sheet",
    "story",
    "survivors",
    "timeline",
]
