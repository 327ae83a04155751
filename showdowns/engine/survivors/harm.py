"""Damage, injury, falls and death for survivors. Each is reported first, and a card may prevent it."""

from campaigns.language.steps.injuries import harm_at, subjects
from campaigns.language.totals import Total
from campaigns.language.words import Location, listed
from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Dying, Fall, Harm, Hit, Occasion, SevereInjury
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes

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
    results += [f"must roll for {harm_at(location)}"] if severe else []
    why = f" ({listed(source.name for source in total.sources[1:])})" if total.value != step.amount else ""
    fight.say(
        f"{survivor.name} takes {total.value} damage{why} to the {location}{': ' if results else ''}{listed(results)}."
    )
    if "heavy" in filled:
        knock_down(fight, survivor.key, "heavy injury")
    if severe:
        suffer(fight, SevereInjury(survivor.key, location, step.about))


# Severe injuries and brain trauma


def suffer(fight: Fight, injury: SevereInjury) -> None:
    """It comes next, but after the injuries that are owed already: their players may be rolling for them now."""
    moment = "brain_trauma" if injury.location is Location.BRAIN else "severe_injury"
    about = (*subjects(injury.location), *injury.about)
    coming = moments.announced(fight, injury, moment, injury.survivor, about=about)
    owed = [at for at, step in enumerate(fight.state.pending) if isinstance(step, SevereInjury)]
    fight.insert(max(owed, default=-1) + 1, *coming)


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
