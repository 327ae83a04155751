"""The one adapter for version 1 card data, in which each effect was a key of its own. It takes and gives plain data.

Old packs, campaign files and databases come in through it, and the API still answers with the old keys.
"""

from campaigns.version1.cards import KEYS, old_keys, upgrade_card, with_old_key
from campaigns.version1.story import upgrade_event, upgrade_run, upgrade_steps

__all__ = ["KEYS", "old_keys", "upgrade_card", "upgrade_event", "upgrade_run", "upgrade_steps", "with_old_key"]
