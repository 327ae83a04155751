"""Steps as the tests write them, with their main keys by position."""

from campaigns.language.steps.base import read_step
from showdowns.engine import verbs  # noqa: F401 (a step cannot be read until its verb is known)


def verb(do, *positions, **fixed):
    def step(*values, **keys):
        return read_step({"do": do, **fixed, **dict(zip(positions, values, strict=False)), **keys})

    return step


Attack = verb("attack", "speed", "accuracy", "damage")
Bleed = verb("change", "by", what="bleeding")
Burrow = verb("burrow", "space")
Change = verb("change", "what", "by")
Damage = verb("damage", "amount", "location")
Each = verb("each", "who", "steps")
Flow = verb("flow")
Heal = verb("heal", "amount")
IfBall = verb("if_ball")
Knockback = verb("knockback", "amount")
KnockDown = verb("knock_down")
Loot = verb("loot", "resource")
MonsterKnockback = verb("monster_knockback", "amount", "direction")
MonsterKnockDown = verb("monster_knock_down")
MonsterToken = verb("monster_token", "what", "by")
MoveMonster = verb("move", "way", "amount")
Perform = verb("perform", "what")
PickTarget = verb("target", "lines")
Remind = verb("remind", "text")
RestoreLocation = verb("restore_location", "name")
ReturnToBall = verb("return_to_ball")
RollBall = verb("roll_ball", "way", "amount", "steps")
Status = verb("status", "status")
Token = verb("token", "what", "by")
Turn = verb("turn")
Wound = verb("wound", "amount")
