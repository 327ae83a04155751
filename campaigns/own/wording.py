"""What the editor calls things, what it offers first, and what it folds away. Anything not named here still shows."""

from typing import Any, NamedTuple

STEP_TITLES = {
    "if": "If something is so",
    "for_each": "For some survivors",
    "roll": "Roll on one of the named tables",
    "roll_rows": "Roll on a table",
    "chance": "Roll to reach a number",
    "choose": "Let the players choose",
    "change": "Change a number on the sheet",
    "change_settlement": "Change endeavors or the survival limit",
    "token": "Gain tokens",
    "gain": "Gain a card or a resource",
    "lose": "Lose a card or a resource",
    "gain_random": "Gain a random disorder or fighting art",
    "nominate": "Nominate survivors",
    "newcomers": "Gain population",
    "birth": "A birth",
    "suffer": "Suffer a severe injury or brain trauma",
    "mark": "Tick a box, such as skip the next hunt",
    "play": "Play another event",
    "schedule": "Add to the timeline",
    "lasting": "A rule that lasts for a while",
    "remind": "Remind the players of something",
    "say": "Write a line in the log",
    "target": "Pick a target",
    "move": "The monster moves",
    "attack": "The monster attacks",
    "monster_token": "The monster gains tokens",
}


class Starter(NamedTuple):
    title: str
    step: dict[str, Any]
    is_whole: bool = False  # there is seldom more to say, so its page does not open


def _table(dice: int) -> dict[str, Any]:
    return {"do": "roll_rows", "dice": dice, "rows": [{"low": dice, "high": dice * 5}, {"low": dice * 5 + 1}]}


# The steps that cards use most, each as it usually starts.
STARTERS = {
    "nominate": Starter("Nominate a survivor", {"do": "nominate"}, True),
    "couple": Starter("Nominate a couple", {"do": "nominate", "couple": True, "or_end": True}, True),
    "target": Starter(STEP_TITLES["target"], {"do": "target", "lines": ["closest threat"]}),
    "move": Starter(STEP_TITLES["move"], {"do": "move"}, True),
    "attack": Starter(STEP_TITLES["attack"], {"do": "attack", "speed": 2, "accuracy": 2, "damage": 1}),
    "for_each": Starter(STEP_TITLES["for_each"], {"do": "for_each", "who": "every survivor"}),
    "roll_rows": Starter("Roll 1d10 on a table", _table(1)),
    "2d10": Starter("Roll 2d10 on a table", _table(2)),
    "birth": Starter(STEP_TITLES["birth"], {"do": "birth"}, True),
    "die": Starter("Die", {"do": "die"}, True),
} | {
    verb: Starter(STEP_TITLES[verb], {"do": verb})
    for verb in ("change", "token", "gain", "lose", "gain_random", "suffer", "newcomers", "if", "choose", "remind")
}

LABELS = {
    "if": "Only if",
    "all": "If all of these hold",
    "where": "Only those for whom this holds",
    "is": "The survivor is",
    "add": "Adds",
    "set": "Fixes at",
    "low": "From",
    "high": "To",
    "by": "By how much",
    "of": "Whose",
    "lines": "Targets, in order",
    "least": "At least",
    "most": "At most",
    "or_end": "End if nobody fits",
    "effects": "What it does",
    "modifiers": "Always, while it is held",
    "triggers": "At a moment",
    "actions": "As an action",
    "tables": "Named tables",
    "text": "Text",
    "aliases": "Other names",
    "rules": "Special rules",
    "retired": "No longer offered or drawn",
    "incomplete": "Some of its rules or numbers are still missing",
    "rank_ups": "It ranks up at hunt XP",
    "is_free": "It takes no resources",
    "in_deck": "It can be drawn at random",
    "page_1_6": "Page in 1.6",
    "unconfirmed": "In doubt",
    "ai_names": "Names in its AI deck",
    "named_ai_cards": "Fixed AI deck",
}
# A step or a rule shows these, and what it needs. It folds the rest.
MAIN_KEYS = {
    *("steps", "then", "otherwise", "rows", "dice", "who", "by", "count", "amount", "points", "location", "damage"),
    *("if", "add", "cost", "limit", "during", "couple", "among", "least", "most", "way", "reach", "prompt", "optional"),
    *("survival", "what", "text", "until", "modifiers", "triggers", "endeavors", "injury", "resource", "deck", "name"),
}
# A card folds these.
RARE_KEYS = {
    "incomplete",
    *("aliases", "retired", "edition", "editions", "unconfirmed", "page", "page_1_6", "number", "quarry", "ranks"),
    *("ask_on_paper", "in_deck", "tables", "source", "bonus_needs", "affinities", "calcifies_to", "pairs_with"),
    *("stands_in_for", "mastery_of", "provides", "keeps_spender_free", "proficiency", "proficiency_needs_wound"),
    *("named_ai_cards", "turn_start", "turn_end", "while_in_play", "drawn_again", "first_strike_if", "killing"),
    *("same_type_as", "practice", "monster_at", "survivors_at", "keeps_ball", "beetle_strength_wounds", "hunt_track"),
    *("ai_names", "special_names", "location_names"),
}
# Suggestions for a box, by the name of its grammar or of its key. Other apps add their own.
EXAMPLES = {
    "Selector": [
        *("every survivor", "one survivor", "a random survivor", "nominees", "female nominees", "male nominees"),
        *("every returning survivor", "every departing survivor", "every other survivor", "self or adjacent"),
        "the newborn",
    ],
    "Condition": [
        *("insane", "not insane", "female", "male", "returning", "affinities", "courage >= 3", "hunt_xp >= 1"),
        *("survival >= 1", "population >= 10", "has NAME", "carries NAME", "settlement has NAME", "with sword"),
    ],
    "Amount": ["1", "2", "-1", "1d5", "1d10", "courage", "half insanity"],
    "Cost": ["activation", "movement", "1 survival", "activation + 1 survival", "archive", "1 endeavor"],
    "cost": ["bone", "hide", "organ", "scrap", "any"],
}
NAMES_A_CARD = {"card", "resource", "cost", "needs", "calcifies_to", "pairs_with", "pieces", "consequences", "monster"}
