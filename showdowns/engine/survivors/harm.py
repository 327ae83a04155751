"""Damage, injury, falls and death for survivors. Each is reported first, and a card may prevent it."""

from campaigns.language.questions import Option, Question
from campaigns.language.totals import Total
from campaigns.language.words import Location, SurvivalAction, listed, signed
from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Dying, Fall, Harm, Hit, Occasion, SevereInjury
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes, survival

# Damage


def absorbs(scene: Scene, survivor: Survivor, location: Location) -> int:
    """How much damage a location can take before a severe injury."""
    return _protection(scene, survivor, location) + len(location.boxes) - survivor.boxes.get(location, 0)


def _protection(scene: Scene, survivor: Survivor, location: Location) -> int:
    return survivor.insanity if location is Location.BRAIN else scene.armor(survivor, location).value


def suffered(scene: Scene, survivor: Survivor, location: Location, amount: int, *about: str) -> Total:
    """Damage as the survivor's cards change it. They never take it below 1."""
    view = scene.view(survivor, Occasion(about=(location, *about), amount=amount))
    total = view.total("brain_damage" if location is Location.BRAIN else "damage", amount)
    return Total(total.name, max(total.value, 1) if amount else 0, total.sources, total.left_out)


def take(fight: Fight, key: str, location: Location, amount: int) -> tuple[int, tuple[str, ...]]:
    """Each point removes 1 armor (insanity, for the brain), and then fills a box. Returns the points and boxes."""
    survivor = fight.survivor(key)
    protection, before = _protection(fight, survivor, location), survivor.boxes.get(location, 0)
    lost = min(amount, protection)
    if location is Location.BRAIN:
        fight.change_survivor(key, insanity=protection - lost)
    else:
        changes.set_armor(fight, key, location, protection - lost)
    if filled := min(before + amount - lost, len(location.boxes)):
        fight.change_survivor(key, boxes={**survivor.boxes, location: filled})
    return lost, location.boxes[before:filled]


def hit(fight: Fight, key: str, location: Location, amount: int, *, in_attack: bool = False) -> None:
    """A hit of an attack on the stack waits there for its damage, since it may yet be dodged."""
    coming = Hit(key, location, None if in_attack else amount)
    moments.before(fight, coming, "is_hit", key, about=("attack", location), amount=amount)


def damage(fight: Fight, key: str, location: Location, amount: int, *about: str) -> None:
    moments.before(fight, Harm(key, location, amount, about), "damage", key, about=(location, *about), amount=amount)


def resolve_damage(fight: Fight, step: Harm) -> None:
    """One hit. Whatever the armor and boxes cannot take becomes a single severe injury."""
    survivor, location = fight.survivor(step.survivor), step.location
    if survivor.dead or step.prevented:
        return
    total = suffered(fight, survivor, location, step.amount, *step.about)
    severe = total.value > absorbs(fight, survivor, location)
    lost, filled = take(fight, survivor.key, location, total.value)
    results = [f"loses {lost} {'insanity' if location is Location.BRAIN else 'armor'}"] if lost else []
    results += [f"suffers a {box} injury" for box in filled]
    results += [f"must roll for {_table(location)}"] if severe else []
    why = f" ({listed(source.name for source in total.sources[1:])})" if total.value != step.amount else ""
    fight.say(
        f"{survivor.name} takes {total.value} damage{why} to the {location}{': ' if results else ''}{listed(results)}."
    )
    if "heavy" in filled:
        knock_down(fight, survivor.key, "heavy injury")
    if severe:
        suffer(fight, survivor.key, location)


# Severe injuries and brain trauma


def _table(location: Location) -> str:
    return "brain trauma" if location is Location.BRAIN else f"a severe injury to the {location}"


def _about(location: Location) -> tuple[str, str]:
    return "brain trauma" if location is Location.BRAIN else "severe injury", location


def suffer(fight: Fight, key: str, location: Location) -> None:
    """It comes next, but after the injuries that are owed already: their players may be rolling for them now."""
    moment = "brain_trauma" if location is Location.BRAIN else "severe_injury"
    coming = moments.announced(fight, SevereInjury(key, location), moment, key, about=_about(location))
    owed = [at for at, step in enumerate(fight.state.pending) if isinstance(step, SevereInjury)]
    fight.insert(max(owed, default=-1) + 1, *coming)


def resolve_severe_injury(fight: Fight, step: SevereInjury) -> None:
    """The tables are the players' own, so they roll and say what it was."""
    survivor, location = fight.survivor(step.survivor), step.location
    if survivor.dead or step.prevented:
        return
    key, table, about = survivor.key, _table(location), _about(location)
    roll = fight.view(survivor, Occasion(about=about)).total("roll")
    adding = f", with {signed(roll.value)} ({listed(source.name for source in roll.sources)})" if roll.sources else ""
    text, hint = f"{survivor.name} rolls for {table}{adding}", " ".join(roll.left_out)
    if fight.setup.injury_table:
        faces = fight.roll(1, f"{text}, on the practice table.", key, hint=hint)
        fight.say(f"{survivor.name} rolls on the practice table.", faces)
        row = fight.setup.injury_table[min(max(faces[0] + roll.value, 1), 10) - 1]
        result = row if row == "dead" else f"injury:{row}"
    else:
        options = tuple(_results(fight, survivor, location))
        asked = Question(f"{text}. What does your table say?", key, options=options, modifier=roll.value, hint=hint)
        [result] = fight.ask(asked).picks
    match result:
        case "dead":
            threaten(fight, key, table.removeprefix("a "), *about)
        case "knocked_down":
            fight.say(f"{survivor.name} escapes lasting harm.")
            knock_down(fight, key, *about)
        case "other":
            fight.say(f"{survivor.name} resolves {table} by hand.")
        case "endure":
            fight.say(f"{survivor.name} endures, and rolls for no injury.")
            survival.pay(fight, survivor, SurvivalAction.ENDURE)
        case card:
            changes.gain(fight, key, fight.card(card))


def _results(scene: Scene, survivor: Survivor, location: Location) -> list[Option]:
    options = [Option("dead", "Dead"), Option("knocked_down", "Knocked down"), Option("other", "Something else")]
    if location is Location.BRAIN:
        traumas = (card for card in scene.setup.cards if card.kind == "status" and card.is_("brain trauma"))
        return options + [Option(f"status:{card.name}", card.name) for card in traumas]
    if not survival.why_not(scene, survivor, SurvivalAction.ENDURE):
        cost = survival.cost_of(scene, survivor, SurvivalAction.ENDURE)
        options.append(Option("endure", f"Endure ({cost} survival)"))
    return options + [Option(f"injury:{name}", name) for name, _ in scene.setup.injuries]


# Falls


def _stays_up(fight: Fight, survivor: Survivor, about: tuple[str, ...]) -> bool:
    if survivor.knocked_down or survivor.dead:
        return True
    view = fight.view(survivor, Occasion(about=about))
    if card := view.immune("knockdown") or ("bash" in about and view.immune("bash")):
        fight.say(f"{survivor.name} is not knocked down, because of {card}.")
    return bool(card)


def knock_down(fight: Fight, key: str, *about: str) -> None:
    if not _stays_up(fight, fight.survivor(key), about):
        moments.before(fight, Fall(key, about), "knockdown", key, about=about)


def fall(fight: Fight, step: Fall) -> None:
    """Whichever side's turn it is, the next monster turn is in the next round. Falling again does nothing."""
    survivor = fight.survivor(step.survivor)
    if not (step.prevented or survivor.knocked_down or survivor.dead):
        fight.change_survivor(survivor.key, stands_in=fight.state.round + 1, extra="")
        fight.say(f"{survivor.name} is knocked down.")
        moments.report(fight, "knocked_down", survivor.key, about=step.about)


def stand(fight: Fight, key: str) -> None:
    if fight.survivor(key).knocked_down:
        fight.say(f"{fight.change_survivor(key, stands_in=None).name} stands.")


# Death


def threaten(fight: Fight, key: str, cause: str, *about: str) -> None:
    """The survivor dies, unless a card prevents it."""
    moments.before(fight, Dying(key, cause, about), "would_die", key, about=about)


def die(fight: Fight, step: Dying) -> None:
    if step.prevented or fight.survivor(step.survivor).dead:
        return
    survivor = fight.change_survivor(step.survivor, cause_of_death=step.cause, stands_in=None, extra="")
    if fight.state.priority == survivor.key:
        fight.change(priority="")
    fight.say(f"{survivor.name} dies: {step.cause}.")
    moments.report(fight, "died", survivor.key, about=step.about)


def revive(fight: Fight, key: str) -> None:
    survivor = fight.survivor(key)
    bleeding = min(survivor.bleeding, max(fight.attribute(survivor, "bleeding_limit") - 1, 0))
    fight.change_survivor(key, cause_of_death="", space=fight.nearest_free(survivor, survivor.space), bleeding=bleeding)
    fight.say(f"{survivor.name} is not dead after all.")
