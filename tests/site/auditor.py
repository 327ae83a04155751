"""What must hold after every action of a campaign, whatever its events do."""

from collections import Counter

from campaigns.models import BuriedGear, GridSlot, Kind, Settlement, Stock, Survivor, Trait

# Nothing that these do makes or destroys gear.
ONLY_MOVE_GEAR = {"grid.equip", "party.tick", "hunt.choose", "survivor.write", "survivor.add"}
SHEET = ("key", "name", "hunt_xp", "courage", "understanding", "survival", "insanity", "strength", "died_year")


class Auditor:
    def __init__(self, pk):
        self.pk, self.dead, self.revived = pk, {}, 0
        self.gear = self.count_gear()

    def count_gear(self):
        stored = Stock.objects.filter(settlement=self.pk, card__kind=Kind.GEAR).values_list("card__name", "count")
        gear = Counter(dict(stored))
        gear.update(GridSlot.objects.filter(survivor__settlement=self.pk).values_list("card__name", flat=True))
        gear.update(BuriedGear.objects.filter(settlement=self.pk, fate="buried").values_list("card__name", flat=True))
        return +gear

    def __call__(self, command):
        settlement = Settlement.objects.get(pk=self.pk)
        entry = settlement.ledger.entries.defer("changes").latest("revision")
        told = " ".join([entry.sentence, *entry.details])
        assert not entry.house_ruling
        self.check_the_dead(settlement, told)
        self.check_the_living(settlement)
        gear = self.count_gear()
        changed = (gear - self.gear) + (self.gear - gear)
        assert command not in ONLY_MOVE_GEAR or not changed
        assert all(name in told for name in changed), "gear appeared or vanished without a word in history"
        self.gear = gear

    def check_the_dead(self, settlement, told):
        gone = Survivor.objects.filter(settlement=settlement, alive=False)
        dead = {row["key"]: row for row in gone.values(*SHEET, "counts_as_death", "departing", "returning")}
        if risen := self.dead.keys() - dead.keys():
            assert "Alive again" in told
            self.revived += len(risen)
        assert all(dead[key] == row for key, row in self.dead.items() if key in dead), "a dead survivor changed"
        assert not any(row["departing"] or row["returning"] for row in dead.values())
        assert not GridSlot.objects.filter(survivor__in=gone).exists()
        assert sum(row["counts_as_death"] for row in dead.values()) + self.revived == settlement.death_count
        self.dead = dead

    def check_the_living(self, settlement):
        living = Survivor.objects.filter(settlement=settlement, alive=True)
        assert not living.filter(survival__gt=settlement.survival_limit).exists()
        assert not living.filter(bleeding__gte=5, trait_links=None, slots=None).exists()
        held = Trait.objects.filter(survivor__in=living, card__kind__in=[Kind.FIGHTING_ART, Kind.DISORDER])
        assert max(Counter(held.values_list("survivor", "card__kind")).values(), default=0) <= 3
