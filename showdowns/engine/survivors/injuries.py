"""Rolling for a severe injury or brain trauma, and playing the row."""

from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import Step
from campaigns.language.steps.injuries import Suffer, harm_at, named_row, subjects
from campaigns.language.totals import Total
from campaigns.language.words import Location, SurvivalAction, listed, signed
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Occasion, Script, SevereInjury
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes, harm, survival

ENDURE = "endure"


def begin(fight: Fight, key: str, step: Suffer, about: tuple[str, ...]) -> bool:
    """False for a named row that is no severe injury, such as Frenzy. No card hears of that before it is played."""
    if not step.injury:
        location = step.location or fight.roll_locations(1, f"Where is {fight.survivor(key).name} injured?")[0]
    elif (row := named_row(fight.setup.injury_tables, step.injury)) and row[0] is not Location.BRAIN:
        location = row[0]
    else:
        return False
    harm.suffer(fight, SevereInjury(key, location, about, step.add, step.injury))
    return True


def resolve(fight: Fight, step: SevereInjury) -> None:
    """The players roll, or say what their own table gave."""
    survivor = fight.survivor(step.survivor)
    if survivor.dead or step.prevented:
        return
    if step.injury:
        _take(fight, step, f"injury:{step.injury}")
        return
    has_table = bool(fight.setup.injury_table or step.location in fight.setup.injury_tables)
    added, options = _modifier(fight, step), _results(fight, survivor, step.location)
    sources = listed(source.name for source in added.sources)
    text = f"{survivor.name} rolls for {harm_at(step.location)}"
    text += f", with {signed(added.value)} ({sources})" if added.sources else ""
    text += ", on the practice table." if fight.setup.injury_table else "." if has_table else ". What is the result?"
    if has_table and fight.app_rolls_for(survivor.key) and ENDURE not in (each.value for each in options):
        _roll(fight, step, fight.dice.roll())
        return
    answer = fight.ask(
        Question(
            text,
            survivor.key,
            dice=int(has_table),
            options=tuple(options),
            form="roll" if has_table else "choose",
            modifier=added.value,
            hint=" ".join(added.left_out),
        )
    )
    if answer.picks:
        _take(fight, step, answer.picks[0])
    else:
        _roll(fight, step, answer.faces[0])


def _modifier(scene: Scene, step: SevereInjury, face: int = 5) -> Total:
    """Some cards look at the die. Before it is rolled, they are shown as for a middling one."""
    occasion = Occasion(about=(*subjects(step.location), *step.about), numbers={"die": face})
    return scene.view(scene.survivor(step.survivor), occasion).total("roll", step.add)


def _roll(fight: Fight, step: SevereInjury, face: int) -> None:
    total = face + _modifier(fight, step, face).value
    fight.say(f"{fight.survivor(step.survivor).name} rolls {total} for {harm_at(step.location)}.", [face])
    if practice := fight.setup.injury_table:
        row = practice[min(max(total, 1), len(practice)) - 1]
        _take(fight, step, row if row == "dead" else f"injury:{row}")
    else:
        table = fight.setup.injury_tables[step.location]
        _play(fight, step, *table.rows[table.index_for(total)].steps)


def _play(fight: Fight, step: SevereInjury, *steps: Step) -> None:
    key, occasion = step.survivor, Occasion(about=subjects(step.location))
    source = harm_at(step.location).removeprefix("a ")
    fight.then(Script(steps, (key,), key, occasion=occasion, source=source, outlasts=True))


def _take(fight: Fight, step: SevereInjury, result: str) -> None:
    survivor, what, about = fight.survivor(step.survivor), harm_at(step.location), subjects(step.location)
    if result == "dead":
        harm.threaten(fight, survivor.key, what.removeprefix("a "), *about)
    elif result == "knocked_down":
        fight.say(f"{survivor.name} escapes lasting harm.")
        harm.knock_down(fight, survivor.key, *about)
    elif result == "other":
        fight.say(f"{survivor.name} resolves {what} by hand.")
    elif result == ENDURE:
        fight.say(f"{survivor.name} endures, and rolls for no injury.")
        survival.pay(fight, survivor, SurvivalAction.ENDURE)
    elif row := named_row(fight.setup.injury_tables, result.partition(":")[2]):
        _play(fight, step, row[1])
    else:
        changes.gain(fight, survivor.key, fight.card(result))


def _results(scene: Scene, survivor: Survivor, location: Location) -> list[Option]:
    options = [Option("dead", "Dead"), Option("knocked_down", "Knocked down"), Option("other", "Something else")]
    if location is Location.BRAIN:
        return options
    if not survival.why_not(scene, survivor, SurvivalAction.ENDURE):
        cost = survival.cost_of(scene, survivor, SurvivalAction.ENDURE)
        options.append(Option(ENDURE, f"Endure ({cost} survival)"))
    return options + [Option(f"injury:{name}", name) for name, _ in scene.setup.injuries]
