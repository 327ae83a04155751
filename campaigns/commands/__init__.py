"""What pages and the API can ask of a settlement. Each command finds what its arguments name, and calls a rule."""

from campaigns.commands import develop, gear, own_cards, phase, roster, sheet, story, survivors, timeline

__all__ = ["develop", "gear", "own_cards", "phase", "roster", "sheet", "story", "survivors", "timeline"]
