"""The closed vocabularies of modifiers: what can be added to, forbidden, allowed, been and shrugged off."""

from campaigns.language.words import ARMORED, ATTRIBUTES, COLOURS, SurvivalAction

MONSTER_ATTRIBUTES = ("movement", "toughness", "speed", "damage", "accuracy", "evasion", "luck")
# The totals that a modifier can change, each with its words.
TOTALS = {
    **{attribute: attribute for attribute in ATTRIBUTES},
    "armor": "armor at every location",
    **{f"{location}_armor": f"{location} armor" for location in ARMORED},
    **{colour: f"{colour} affinity" for colour in COLOURS},
    "roll": "to the roll",
    "keep_either": "die, of which the players keep any one",
    "keep_lower": "die, of which the lowest counts",
    "dodges": "dodges in a round",
    "bleeding_limit": "to the bleeding tokens that kill",
    "damage": "to the damage of each hit suffered",
    "brain_damage": "to brain damage suffered",
    "knockback": "knockback suffered",
    "range": "range",
    "perfect_range": "to the range of perfect hits",
    **{f"monster_{name}": f"to the monster’s {name}" for name in MONSTER_ATTRIBUTES},
    "ai_draws": "AI cards in each monster turn",
    "survival_cost": "to the cost of a survival action",
    "survival_limit": "survival limit",
    "endeavors": "endeavors in each settlement phase",
    "innovation_draws": "cards drawn when innovating",
    "fighting_art_draws": "cards to pick a random fighting art from",
}
# What a total is before any card, where that is not 0 or a number of the sheet.
BASES = {"dodges": 1, "bleeding_limit": 5, "survival_cost": 1, "survival_limit": 1}

# What a card can forbid, as the words that follow "cannot".
DEEDS = {
    **{action.value: action.value for action in SurvivalAction},
    "spend_survival": "spend survival",
    "gain_survival": "gain survival",
    "gain_courage": "gain courage",
    "gain_hunt_xp": "gain hunt XP",
    "gain_weapon_proficiency": "gain weapon proficiency",
    "gain_disorder": "gain disorders",
    "gain_token": "gain tokens",
    "be_encouraged": "be encouraged",
    "consume": "consume",
    "depart": "depart",
    "skip_hunt": "be made to skip a hunt",
    "endeavor": "endeavor",
    "full_rewards": "take more than half of the basic and monster rewards",
    "starve": "suffer Starvation",
    "bring_endeavor": "bring an endeavor home",
    "intimacy": "be nominated for Intimacy",
    "use_fighting_arts": "use fighting arts",
    "use_abilities": "use abilities",
    "use_proficiency": "use a weapon specialization or mastery",
    "share_mastery": "pass this mastery on to the settlement",
    "choose_weapon_type": "choose this weapon type",
    "wear": "have gear in the grid",
    "activate": "activate gear",
    "attack": "attack",
    "block": "block",
    "pair": "pair weapons",
    "critical": "land a critical wound",
}
# These are about a weapon type itself, so its bans on them hold even where its specialization is silenced.
OF_A_WEAPON_TYPE = frozenset({"share_mastery", "choose_weapon_type"})
# What the rules allow only to those whose card says so, as the words that follow "may".
PERMISSIONS = {
    "depart_retired": "depart when retired",
    "depart_always": "depart whatever else keeps them home",
    "inherit": "take after one parent when born",
    "reverse_tokens": "gain a positive attribute token in place of each negative one",
    "pass_survivors": "move through other survivors",
    "double_wound_roll": "double the total of a wound roll",
    "plain_wound_roll": "wound on a plain d10 of 6+, which takes the place of every wound roll",
    "attack_unseen": "count every attack as from the blind spot",
}
# What a card can make its holder. Insanity, gear and the fight can do so too.
STATES = {
    **{state: state for state in ("insane", "deaf", "blind", "stinky", "noisy", "frenzied", "prismatic", "doomed")},
    **{noun: f"a {noun}" for noun in ("threat", "savior")},
}
IMMUNITIES = {
    "bash": "bash",
    "grab": "Grab",
    "knockdown": "being knocked down",
    "knockback": "knockback",
    "bleeding": "bleeding tokens",
    "parry": "Parry",
    "first_strike": "First Strike",
}
# What a moment, a roll or a harm can be about, apart from a hit location, a table or an event.
CAUSES = (
    *("attack", "collision", "monster collision", "heavy injury", "brain trauma", "severe injury", "intimidate"),
    *("bash", "grab"),
    *("bleeding", "survival action", *(action.value for action in SurvivalAction), *ATTRIBUTES),
)
