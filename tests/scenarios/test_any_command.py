"""Whatever a page or the API sends, a scenario accepts it or says why not, and its page still draws."""

from contextlib import suppress
from enum import Enum
from random import Random
from typing import Literal, get_args, get_origin

import pytest

from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import COMMANDS
from campaigns.rules import dice

NUMBERS = [-1, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 12, 20, 24, 10**6]
WORDS = ["Guards", "Guards", "Sacrifice", "Dannan", "true", "aya", "ready", "in play", "shift", ""]


def any_value(random, shape):
    if get_origin(shape) is Literal:
        return random.choice(get_args(shape))
    if get_origin(shape) is tuple:
        return [any_value(random, get_args(shape)[0])]
    if get_args(shape):  # a union, or a type with limits
        kinds = [each for each in get_args(shape) if isinstance(each, type) or get_origin(each)]
        return any_value(random, random.choice(kinds))
    if issubclass(shape, Enum):
        return random.choice(list(shape))
    return random.choice({int: NUMBERS, float: NUMBERS, str: WORDS, bool: [False, True]}.get(shape, [None]))


@pytest.mark.parametrize("rulebook", ["aya", "damsel", "maladum"])
def test_random_commands_are_played_or_refused(table_for, rulebook):
    random, table, played = Random(1), table_for(rulebook, example=True), 0
    commands = [command for name, command in sorted(COMMANDS.items()) if name.startswith(f"{rulebook}.")]
    with dice.seeded(1):
        if rulebook == "damsel":  # chance alone would seldom muster two armies
            for side in ("attacker", "defender"):
                table.do("damsel.enter_type", side=side, name="Guards", move=4, cost=5)
                for stands in (2, 3):
                    table.do("damsel.take_unit", side=side, type="Guards", stands=stands)
            table.do("damsel.correct", stage="battle", turn=1, edge="north")
        for _ in range(100):
            command = random.choice(commands)
            arguments = {name: any_value(random, each.annotation) for name, each in command.schema.model_fields.items()}
            with suppress(Refused):
                table.do(command.name, anyway=True, **arguments)
                played += 1
                if played % 5 == 0:
                    assert 'id="log"' in table.page("?chances")
    assert played > 10
