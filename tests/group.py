"""A settlement to test with, played through the same commands as the pages."""

from django.test import Client

from campaigns import exchange
from campaigns.ledger.registry import perform
from campaigns.models import Settlement, StoryRun
from campaigns.rules import snapshots
from campaigns.story import runner
from campaigns.story.scene import Scene

PARTY = ["Ada", "Bram", "Cyra", "Dov"]
NAMES = [*PARTY, "Edda", "Finn", "Gale", "Hob"]


def survivors(**changes):
    """Eight survivors, female and male by turns. `survivors(Ada={"courage": 3})` changes one."""
    usual = {"survival": 1, "hunt_xp": 3}
    return [{"name": name, "sex": "FM"[at % 2], **usual, **changes.get(name, {})} for at, name in enumerate(NAMES)]


def campaign(**changes):
    return {
        "name": "Ashfall",
        "sets": ["Core", "Dung Beetle Knight"],
        "year": 10,
        "survival_limit": 4,
        "timeline": [],
        "innovations": ["Language"],
        "quarries": ["White Lion", "Dung Beetle Knight"],
        "survivors": survivors(),
    } | changes


class Group:
    def __init__(self, user, pk):
        self.user, self.pk = user, pk

    @classmethod
    def load(cls, user, **changes):
        return cls(user, exchange.load(campaign(**changes), user).pk)

    @property
    def settlement(self):
        return Settlement.objects.get(pk=self.pk)

    @property
    def file(self):
        return exchange.dump(self.settlement)

    @property
    def standing(self):
        """The campaign file without its history, which even an undo adds to."""
        return self.file | {"history": []}

    @property
    def storage(self):
        return self.file["storage"]

    @property
    def client(self):
        client = Client()
        client.force_login(self.user)
        return client

    def __getitem__(self, name):
        return self.settlement.survivors.get(name=name)

    def view(self, name):
        return snapshots.evaluate(self[name])

    def total(self, name, what):
        return self.view(name).total(what).value

    def key(self, name):
        return self[name].key

    def keys(self, names):
        return [self.key(name) for name in names]

    def do(self, command, /, *, anyway=False, retry_key="", **arguments):
        """Perform a command, and return its entry in history."""
        return perform(self.user, self.pk, command, arguments, key=retry_key, anyway=anyway).entry

    def undo(self, entry):
        return self.do("history.undo", revision=entry.revision)

    def page(self, path=""):
        response = self.client.get(f"{self.settlement.get_absolute_url()}{path}")
        assert response.status_code == 200
        return " ".join(response.text.split())  # as a browser shows it, wherever the template breaks its lines

    @property
    def run(self):
        return self.settlement.runs.filter(status=StoryRun.Status.PLAYING).first()

    @property
    def waiting(self):
        return [run.name for run in self.settlement.runs.filter(status=StoryRun.Status.WAITING)]

    @property
    def question(self):
        run = self.run
        return run and runner.question(Scene(run.settlement, run))

    def answer(self, *answers, anyway=False):
        """Answer questions in turn: a list of names nominates, a number is a die, a name chooses, and None declines
        or leaves it to the app."""
        for answer in answers:
            run, given = self.run, {}
            if isinstance(answer, int):
                given = {"face": answer}
            elif isinstance(answer, list):
                given = {"picks": self.keys(answer)}
            elif answer:
                given = {"picks": [next(each.value for each in self.question.options if each.label == answer)]}
            entry = self.do("story.answer", run=run.key, turn=len(run.log), anyway=anyway, **given)
        return entry

    def play(self, event, *answers, rank=None):
        entry = self.do("story.play", event=event, rank=rank)
        return self.answer(*answers) if answers else entry

    def depart(self, *names):
        for name in names:
            self.do("party.tick", survivor=self.key(name), value=True)
        return self.do("phase.depart")

    def fight(self, monster="Dung Beetle Knight", level=1, outcome="victory", party=PARTY, died=(), wounded=(), **more):
        """Record a result, and let the app draw the rewards."""
        names = {"party": self.keys(party), "died": self.keys(died), "wounded": self.keys(wounded)}
        entry = self.do("showdown.record", monster=monster, level=level, outcome=outcome, **names, **more)
        while self.question and self.question.form in ("draw_resources", "rewards"):
            self.answer(None)
        return entry
