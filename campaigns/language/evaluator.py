"""The one place where a survivor's cards are added up. The sheet, the grid, the fight, print and the API all ask it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from campaigns.language import named_rules
from campaigns.language.amounts import GEAR
from campaigns.language.cards import FIST_AND_TOOTH, CardRules, Weapon
from campaigns.language.conditions import Verdict, all_hold
from campaigns.language.copying import changed
from campaigns.language.modifiers import Conditional, Modifier
from campaigns.language.moments import Side
from campaigns.language.snapshot import Situation, Snapshot
from campaigns.language.terms import BASES, DEEDS, OF_A_WEAPON_TYPE
from campaigns.language.totals import BASE, BY_HAND, GAINED, PERMANENT, SHEET, TOKENS, Source, Strike, Total
from campaigns.language.triggers import Action, Trigger
from campaigns.language.words import ATTRIBUTES, COLOURS, INSANE, MASTER, NUMBERS, SPECIALIST, fold, label

_NEEDS = {"fighting_art": "use_fighting_arts", "ability": "use_abilities", "weapon_type": "use_proficiency"}


class Judged(NamedTuple):
    view: "Evaluator"  # as the modifier's card sees the survivor
    card: CardRules
    modifier: Modifier
    verdict: Verdict


class Evaluator:
    """A survivor in a situation. `card` is the card whose conditions are being judged, if any.

    >>> grease = CardRules("Grease", modifiers=(Modifier.model_validate({"add": {"evasion": 1}}),))
    >>> from campaigns.language.snapshot import Hand
    >>> print(Evaluator(Snapshot(numbers={"evasion": 1}, hand=Hand(grid={0: grease}))).total("evasion"))
    evasion 2: Sheet, Grease
    """

    def __init__(self, survivor: Snapshot, situation: Situation | None = None) -> None:
        self.survivor: Snapshot = survivor
        self.hand = survivor.hand
        self.situation: Situation = situation or Situation()
        self.card: CardRules | None = None
        self._judged: dict[tuple[str, str], list[Judged]] = {}

    def given(self, **changes: Any) -> "Evaluator":
        """The same survivor, with more known about the situation."""
        view = Evaluator(self.survivor, changed(self.situation, changes))
        view.card = self.card
        return view

    def about(self, *subjects: str) -> "Evaluator":
        return self.given(about=frozenset(subjects) | (self.situation.about or frozenset()))

    def counting(self, **quantities: int) -> "Evaluator":
        count = self.situation.count
        return self.given(count=lambda name: quantities[name] if name in quantities else count(name))

    def for_card(self, card: CardRules | None) -> "Evaluator":
        view = Evaluator(self.survivor, self.situation)
        view.card, view._judged = card, self._judged
        return view

    def holds(self, rule: Conditional) -> Verdict:
        return all_hold(self, rule.if_, rule.unless)

    # Which modifiers hold

    def _modifiers(self, kind: str, name: str = "") -> list[Judged]:
        """Those that hold or may hold. One whose condition asks about its own result does not see itself."""
        key = kind, name
        if not (own := self.hand.modifiers(kind, name)) and not self.situation.lent:
            return []
        if key not in self._judged:
            self._judged[key] = []
            held = [(*each, True) for each in own if name in OF_A_WEAPON_TYPE or self.works(each[0])]
            lent = [each for each in self.situation.lent if key in each.modifier.keys]
            judged = []
            for card, modifier, is_sure in (*held, *lent):
                verdict = (view := self.for_card(card)).holds(modifier)
                judged.append(Judged(view, card, modifier, None if verdict and not is_sure else verdict))
            self._judged[key] = [each for each in judged if each.verdict is not False]
        return self._judged[key]

    def _cause(self, kind: str, name: str) -> str:
        for each in self._modifiers(kind, name):
            if each.verdict:
                return each.card.name
        return ""

    def works(self, card: CardRules) -> bool:
        return not self.silenced_by(card)

    def silenced_by(self, card: CardRules) -> str:
        """The card that keeps another from doing anything, if any. A card never silences itself."""
        banned = [each for each in self.bans(_NEEDS[card.kind]) if each != card.name] if card.kind in _NEEDS else []
        return next(iter(banned), "") or self._cause("ignore", fold(card.name))

    def bans(self, deed: str) -> list[str]:
        if not self._modifiers("forbid", deed):
            return []
        lifted = {
            fold(name) for each in self._modifiers("allow", deed) if each.verdict for name in each.modifier.despite
        }
        return [
            each.card.name for each in self._modifiers("forbid", deed) if each.verdict and not each.card.names & lifted
        ]

    def forbids(self, deed: str) -> str:
        """The name of the card that forbids a deed, if any does."""
        return next(iter(self.bans(deed)), "")

    def why_not(self, deed: str) -> str:
        card = self.forbids(deed)
        return f"{self.survivor.name} cannot {DEEDS[deed]}, because of {card}." if card else ""

    def allows(self, permission: str) -> str:
        return self._cause("allow", permission)

    def immune(self, harm: str) -> str:
        return self._cause("immune", harm)

    def makes(self, state: str) -> str:
        """The name of the card that puts the survivor in a state, if any does."""
        return self._cause("is", state)

    @property
    def survival_actions(self) -> list[str]:
        """Those that are known, whether or not a card forbids them."""
        learned = (it.modifier.survival_action.lower() for it in self._modifiers("survival_action") if it.verdict)
        return list(dict.fromkeys(["dodge", *learned]))

    # Totals

    def _printed(self, name: str) -> Iterator[Source]:
        survivor, location = self.survivor, name.removesuffix("_armor")
        if name in ATTRIBUTES:
            yield Source(SHEET, survivor.numbers.get(name, 0))
        elif name in COLOURS:
            yield Source(
                "Grid", self.hand.complete_of_any_colour if self.is_("prismatic") else self.hand.complete[name]
            )
        elif name != location:
            cards = (*self.hand.gear, *self.hand.armor_sets)
            yield from (Source(card.name, card.armor.get(location, 0)) for card in cards)
        else:
            yield Source(BASE, BASES.get(name, 0))

    def total(self, name: str, base: int | None = None) -> Total:
        """One of `terms.TOTALS`. `base` is the number that is being changed, such as the damage of a hit."""
        location = name.removesuffix("_armor")
        is_armor, sources = name != location, list(self._printed(name)) if base is None else [Source(BASE, base)]
        added: list[Source] = []
        fixed, left_out = None, []
        for key in ("armor", name) if is_armor else (name,):
            for view, card, modifier, verdict in self._modifiers("total", key):
                number = (modifier.add | modifier.set)[key].value(view.count)
                if verdict is None or number is None:
                    left_out.append(f"{card}: {modifier.describe()}")
                elif key in modifier.set:
                    fixed = Source(card.name, number)
                else:
                    added.append(Source(card.name, number))
            left_out += [f"{card}: {text}" for card, text in self.hand.reminders.get(key, ()) if self.works(card)]
        if tokens := self.survivor.tokens.get(name):
            added.append(Source(TOKENS, tokens))
        if is_armor and (gained := self.survivor.extra_armor.get(location)):
            added.append(Source(GAINED, gained))
        sources = ([fixed, *added] if is_armor else [fixed]) if fixed else sources + added
        if adjustment := self.hand.adjustments.get(location):
            sources.append(Source(PERMANENT if name in COLOURS else BY_HAND, adjustment))
        merged: dict[str, int] = {}
        for source, amount in sources:
            merged[source] = merged.get(source, 0) + amount
        value = sum(merged.values())
        value = max(value, 1) if name == "movement" else max(value, 0) if is_armor or name in BASES else value
        return Total(name, value, tuple(Source(*each) for each in merged.items() if each[1]), tuple(left_out))

    @property
    def unknown_cards(self) -> list[CardRules]:
        """Held cards of which the app cannot tell what they change, so that any total may lack something."""
        own = (*self.hand.traits, *self.hand.gear)
        return [card for card in own if card.is_unknown or card.text or not all(map(named_rules.is_known, card.rules))]

    def allowed_change(self, what: str, by: int) -> tuple[int, str]:
        """How much of a change to the sheet the rules allow, and why not the rest."""
        now, span = self.survivor.numbers.get(what, 0), NUMBERS[what]
        low, high = 1 if what == "movement" else span[0], span[-1]
        why = f"{label(what)} stops at {high if by > 0 else low}"
        if by > 0:
            if card := self.immune(what) if what == "bleeding" else self.forbids(f"gain_{what}"):
                return 0, f"{card} forbids gaining {label(what)}"
            if what == "weapon_proficiency" and not self.hand.weapon_type:
                return 0, "no weapon type is chosen"
            if what == "survival":
                high = self.survivor.numbers.get("survival_limit", high)
                why = f"the survival limit is {high}"
        allowed = min(by, max(0, high - now)) if by > 0 else max(by, min(0, low - now))
        return allowed, "" if allowed == by else why

    # Gear

    def rules_of(self, gear: CardRules) -> tuple[str, ...]:
        """Its named rules, with those that cards give and take."""
        if not self.hand.modifiers("rules", "") and not self.situation.lent:
            return gear.rules
        held = [each.modifier for each in self.given(gear=gear)._modifiers("rules") if each.verdict]
        lost = {named_rules.split(rule)[0] for modifier in held for rule in modifier.without_rules}
        rules = (*gear.rules, *(rule for modifier in held for rule in modifier.rules))
        return tuple(rule for rule in rules if named_rules.split(rule)[0] not in lost)

    def gear_is(self, gear: CardRules, word: str) -> bool:
        """As `CardRules.is_`, with the keywords that cards give and take."""
        if self.situation.as_printed or not self.hand.modifiers("keyword", fold(word)):
            return gear.is_(word)
        judged = self.given(gear=gear, as_printed=True)._modifiers("keyword", fold(word))
        given = [fold(word) in map(fold, each.modifier.keywords) for each in judged if each.verdict]
        return all(given) if given else gear.is_(word)

    def weapon(self, card: CardRules) -> Weapon:
        rules, partner = self.rules_of(card), None
        if "paired" in named_rules.ratings(rules) and len(self.hand.positions(card)) > 1:
            partner = card
        elif card.pairs_with:
            others = self.hand.gear if card.is_("paired") else self.hand.beside(card)
            partner = next((other for other in others if other.weapon and other.is_(card.pairs_with)), None)
        return Weapon(card, rules, None if partner and self.forbids("pair") else partner)

    @cached_property
    def weapons(self) -> list[Weapon]:
        return [self.weapon(card) for card in (*self.hand.gear, FIST_AND_TOOTH) if card.weapon]

    def using(self, weapon: Weapon) -> "Evaluator":
        if weapon.keywords != weapon.card.keywords:
            return self.given(gear=replace(weapon.card, keywords=weapon.keywords))
        return self if self.situation.gear is weapon.card else self.given(gear=weapon.card)

    def strike(self, weapon: Weapon) -> Strike:
        view, name = self.using(weapon), weapon.name
        speed, accuracy, strength = weapon.card.weapon or (1, 10, 0)

        def joined(title: str, attribute: str, *printed: Source, sign: int = 1) -> Total:
            total = view.total(attribute)
            sources = (*printed, *(Source(source.name, sign * source.amount) for source in total.sources))
            value = sum(source.amount for source in sources)
            return Total(title, value, tuple(source for source in sources if source.amount), total.left_out)

        paired = weapon.partner.weapon[0] if weapon.partner and weapon.partner.weapon else 0
        dice = joined("speed", "speed", Source(name, speed), Source("Paired", paired))
        return Strike(
            dice=Total("speed", 1, (Source("Slow", 1),))
            if weapon.rating("slow")
            else replace(dice, value=max(dice.value, 1)),
            accuracy=joined("accuracy", "accuracy", Source(name, accuracy), sign=-1),
            strength=joined("strength", "strength", Source(name, strength)),
            luck=joined("luck", "luck", Source("Deadly", weapon.rating("deadly"))),
        )

    # Triggers and actions

    def triggers(self, moment: str, side: Side) -> Iterator[tuple[CardRules, Trigger]]:
        """Their own cards come last, so that these can build on what the settlement and the gear have given."""
        for card in (*self.hand.settlement, *self.hand.gear, *self.hand.armor_sets, *self.hand.own_skills):
            for trigger in card.triggers:
                if trigger.when == moment and side in trigger.side and self.works(card):
                    yield card, trigger

    def actions(self, side: Side) -> Iterator[tuple[CardRules, Action]]:
        for card in self.hand.cards:
            yield from ((card, action) for action in card.actions if action.side is side)

    # What conditions and amounts ask

    def count(self, quantity: str) -> int | None:
        survivor, gear = self.survivor, self.situation.gear
        if quantity in NUMBERS or quantity in survivor.numbers:
            return survivor.numbers.get(quantity, 0)
        if quantity in COLOURS:
            return self.total(quantity).value
        if quantity.endswith("_tokens"):
            return survivor.tokens.get(quantity.removesuffix("_tokens"), 0)
        if quantity.endswith(GEAR):
            return sum(card.is_(quantity.removesuffix(GEAR)) for card in self.hand.grid.values())
        match quantity:
            case "affinities":
                return sum(self.total(colour).value for colour in COLOURS)
            case "tokens":
                return sum(map(abs, survivor.tokens.values())) + survivor.numbers.get("bleeding", 0)
            case "injuries":
                return sum(card.is_("permanent") for card in self.hand.traits if card.kind == "injury")
            case "disorders" | "fighting_arts":
                return sum(card.kind == quantity.removesuffix("s") for card in self.hand.traits)
            case "armored_locations":
                return len({location for card in self.hand.gear if card.is_("armor") for location in card.armor})
            case "copies":
                return sum(card.name == self.card_name for card in (*self.hand.traits, *self.hand.grid.values()))
            case "noted":
                return int(self._note[:3]) if self._note.isdecimal() else None
            case "party":
                return None if (party := self.situation.others("party")) is None else len(party)
            case "gear_strength":
                return (gear.weapon[2] if gear.weapon else 0) if gear else None
            case "gear_armor":
                return max(gear.armor.values(), default=0) if gear else None
        return self.situation.count(quantity)

    @property
    def card_name(self) -> str:
        return self.card.name if self.card else ""

    @property
    def _note(self) -> str:
        return self.hand.notes.get(self.card_name, "")

    def is_(self, state: str) -> bool:
        if state in self.survivor.ticks or self._cause("is", state):
            return True
        if state == "insane":
            return self.survivor.numbers.get("insanity", 0) >= INSANE
        return state in ("stinky", "noisy") and self.carries(state)

    def has(self, name: str) -> bool:
        return any(fold(name) in card.names for card in self.hand.traits)

    def carries(self, word: str) -> bool:
        return any(self.gear_is(card, word) for card in self.hand.gear)

    def carries_only(self, word: str) -> bool:
        return all(self.gear_is(card, word) for card in self.hand.gear)

    def uses(self, word: str) -> Verdict:
        return self.gear_is(gear, word) if (gear := self.situation.gear) else None

    def uses_this(self) -> Verdict:
        return gear.name == self.card_name if (gear := self.situation.gear) else None

    def uses_neighbour(self, side: str) -> Verdict:
        return self.has_neighbour(gear.name, side) if (gear := self.situation.gear) else None

    def has_neighbour(self, word: str, side: str) -> bool:
        return self.card is not None and any(card.is_(word) for card in self.hand.beside(self.card, side))

    def bonus_is_met(self, position: int) -> bool:
        """Puzzle pieces lie on the card's own edges; squares anywhere, even in the same affinity."""
        needs = self.hand.grid[position].bonus_needs
        return (
            bool(needs)
            and self.hand.has_puzzle_pieces(position, prismatic=self.is_("prismatic"))
            and all(self.total(colour).value >= n for colour, n in needs.get("complete", {}).items())
        )

    def has_affinities(self) -> Verdict:
        """Unknown for a card whose needs are not in the data."""
        if self.card is None or not self.card.bonus_needs:
            return None
        return any(map(self.bonus_is_met, self.hand.positions(self.card)))

    def _rank_with(self, weapon_type: str) -> int:
        is_theirs = fold(weapon_type) == fold(self.hand.weapon_type)
        return self.survivor.numbers.get("weapon_proficiency", 0) if is_theirs else 0

    def is_specialist(self, weapon_type: str = "") -> bool:
        name = weapon_type or self.card_name
        taught = any(card.mastery_of and fold(card.mastery_of) == fold(name) for card in self.hand.settlement)
        return taught or self._rank_with(name) >= SPECIALIST

    def is_master(self, weapon_type: str = "") -> bool:
        return self._rank_with(weapon_type or self.card_name) >= MASTER

    def noted(self, word: str) -> Verdict:
        return fold(self._note) == fold(word) if self._note else None

    def noted_in_party(self) -> Verdict:
        party = self.situation.party
        return fold(self._note) in map(fold, party) if self._note and party is not None else None

    def against(self, monster: str | None) -> Verdict:
        name, fought = monster or self._note, self.situation.monster
        return fold(name) == fold(fought) if name and fought is not None else None

    def is_about(self, subject: str) -> Verdict:
        about = self.situation.about
        return None if about is None else fold(subject) in map(fold, about)
