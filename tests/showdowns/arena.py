"""A showdown played through the same commands as its pages."""

from showdowns.models import Showdown
from tests.group import PARTY


class Arena:
    def __init__(self, group, monster="Dung Beetle Knight", level="1", party=PARTY, **options):
        self.group = group
        self.entry = group.do("showdown.start", monster=monster, level=level, party=group.keys(party), **options)
        self.number = Showdown.under_way(group.settlement).number

    @property
    def showdown(self):
        return self.group.settlement.showdowns.get(number=self.number)

    @property
    def state(self):
        return self.showdown.state

    @property
    def sheet(self):
        return self.showdown.setup.monster

    def fighter(self, name):
        return self.showdown.scene.survivor(self.group.key(name))

    def view(self, name):
        return self.showdown.scene.view(self.fighter(name))

    def do(self, command, /, **arguments):
        """Survivors are given by name."""
        keys = {name: self.group.key(arguments[name]) for name in ("survivor", "target") if name in arguments}
        return self.group.do(f"showdown.{command}", **arguments | keys)

    def win(self):
        self.do("adjust_monster", what="wounds_left", by=-self.state.wounds_left)
        return self

    def finish(self):
        """Apply the aftermath, and let the app draw the rewards."""
        entry = self.do("finish")
        while self.group.question and self.group.question.form == "draw_resources":
            self.group.answer(None)
        return entry

    def page(self, path=""):
        return self.group.page(f"showdowns/{self.number}/{path}")
