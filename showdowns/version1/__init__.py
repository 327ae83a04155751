"""The one adapter for what showdowns stored under version 1. It takes and gives plain data.

Old packs, campaign files and databases come in through it, and so do the keys of `showdown.effect`.
"""

from showdowns.version1.effects import upgrade_card, upgrade_effect
from showdowns.version1.setups import is_old, upgrade_setup
from showdowns.version1.states import upgrade_state

__all__ = ["is_old", "upgrade_card", "upgrade_effect", "upgrade_setup", "upgrade_state"]
