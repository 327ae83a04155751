"""Plays a case through the rules and the story runner, as the pages' commands do.

What is played is an event (`Age 2`, or `15 Man-trap` with its number), `endeavor Rest`, `endeavor Rest by B`,
`build Skinnery`, `victory Butcher 2`, `defeat White Lion, Prologue`, `enter 3`, `depart`, `fight`, `return` or
`reroll`. Ada spends an endeavor and has wounded the monster, and Bram has dealt the killing blow.

An answer is a die, the letters of nominees, `yes` or `#2` for an option by its place, `"Brave"` for one by a part of
its label, or `-` to decline. `?"text"` is in the open question, `!"text"` has been told, and `>depart` plays on.
Draws, hit locations, payments, reminders and rows of an earlier printing need no answer. A random survivor is the last.
"""

import re
from collections import Counter, deque

from campaigns.commands import develop
from campaigns.commands import hunt as hunt_commands
from campaigns.language.questions import Answer
from campaigns.ledger.actions import current
from campaigns.models import Kind, Settlement, Stage, StoryRun
from campaigns.rules import departure, endeavors, hunt, phase, storage
from campaigns.story import cards, runner
from campaigns.story.scene import Scene
from showdowns.bridge import fights, results
from tests.events import sheet


class Player:
    def __init__(self, pk, answers):
        self.pk, self.answers = pk, deque(answers)
        self.seen = Counter()  # what the settlement itself does not show
        self.unseen = set()  # what a later moment has made meaningless
        current().lines.clear()
        current().steps = 0  # the cases share one action, but not its allowance

    def play(self, start):
        while start:
            self.settlement = Settlement.objects.get(pk=self.pk)
            self._start(start)
            while run := self.settlement.runs.filter(status=StoryRun.Status.PLAYING).last():
                self._answer(run)
            while self._takes("!"):
                text = self.answers.popleft()[2:-1]
                assert text in " ".join(current().lines), f"“{text}” was not told"
            start = self._takes(">") and self.answers.popleft()[1:].strip('"')
            self.unseen |= {"lasting"} if start else set()
        assert not self.answers, f"Left over: {' '.join(self.answers)}"

    def _takes(self, *starts):
        return bool(self.answers) and self.answers[0].startswith(starts)

    def _start(self, start):
        settlement, (word, _, rest) = self.settlement, start.partition(" ")
        if word == "endeavor":
            name, _, spender = rest.partition(" by ")
            source = next(each.source for each in endeavors.offers(settlement) if each.endeavor.name == name)
            develop.endeavor(settlement, source, name, spender or "A")
        elif word == "build":
            develop.build(settlement, rest)
        elif word == "enter":
            hunt_commands.enter(settlement, int(rest))
        elif word in ("victory", "defeat"):
            self._record(rest, victory=word == "victory")
        elif word in ("depart", "fight", "return", "reroll"):
            getattr(self, f"_{word}")()
        else:
            number, name, rank = re.fullmatch(r"(?:(\d+) )?(.+?)(?: (\d))?", start).groups()
            assert settlement.catalogue.events.find(name).number == (number and int(number)) or not number
            runner.play_event(settlement, name, rank and int(rank))

    def _record(self, fought, *, victory):
        roster = self.settlement.roster
        name, level = re.split(r", | (?=\d$)", fought)
        monster = self.settlement.catalogue.find(name, Kind.MONSTER)
        party = [each for each in roster.some("ABCD") if each.alive]
        result = results.Result(
            monster, hunt.find_level(monster, level), victory, party, wounded=party[:1], killer=roster["B"]
        )
        results.record(self.settlement, result)
        self.unseen |= {"party", "quarry", "facing", "home"}

    def _depart(self):
        self.seen["E"] += self.settlement.endeavors  # they are lost
        departure.depart(self.settlement, self.settlement.roster.some("ABCD"))
        self.unseen.add("home")

    def _fight(self):
        walk, roster = hunt.current(self.settlement), self.settlement.roster
        monster = self.settlement.catalogue[walk.monster_id]
        fights.start(self.settlement, monster, hunt.find_level(monster, walk.level), roster.party(), on_board=False)
        self.seen.update(sheet.observe_fight(self.settlement))
        self.unseen.add("party")

    def _return(self):
        if self.settlement.is_away:
            departure.abandon_hunt(self.settlement)
        phase.go_to(self.settlement, Stage.RETURN)
        phase.go_to(self.settlement, Stage.ENDEAVORS)
        self.unseen |= {"party", "quarry", "facing", "home"}

    def _reroll(self):
        self.seen["rerolls"] += len(cards.rerolls(self.settlement, self.settlement.runs.exclude(log=[]).last()))

    def _answer(self, run):
        scene = Scene(self.settlement, run, runner.FEW)
        question = runner.question(scene)
        while self._takes("?"):
            text = self.answers[0][2:-1]
            if text not in question.text:
                break
            self.answers.popleft()
        runner.answer(run, self._reply(question, scene.next_step()) if question else Answer())

    def _reply(self, question, step):
        upcoming = self.answers[0] if self.answers else ""
        label = upcoming.strip('"').lower() if upcoming.startswith('"') else None
        is_counted = question.form == "draw_resources"
        named = [each.value for each in question.options if label and label in each.label.lower() and not is_counted]
        if named:
            self.answers.popleft()
            return Answer((named[0],))
        if (unasked := self._unasked(question, step)) is not None:
            return unasked
        problem = f"“{upcoming}” does not answer “{question.text}” {[each.label for each in question.options]}"
        if question.form == "roll":
            faces = [self.answers.popleft() for _ in range(question.dice) if self.answers]
            assert len(faces) == question.dice, problem
            assert all(map(str.isdigit, faces)), problem
            return Answer(faces=tuple(map(int, faces)))
        assert re.fullmatch(r"-|yes|#\d|[A-H]+", upcoming), problem
        self.answers.popleft()
        if upcoming.isupper():
            return Answer(tuple(upcoming))
        return Answer(() if upcoming == "-" else (question.options[int(upcoming.replace("yes", "#1")[1]) - 1].value,))

    def _unasked(self, question, step):
        if question.form in ("remind", "by_hand"):
            self.seen["reminder" if question.form == "remind" else "by hand"] += 1
            return Answer()
        if question.form == "draw_resources":
            drawn = Counter(card.name for card in storage.deck(self.settlement, step.deck)[: question.least])
            self.seen.subtract(drawn)
            self.seen[f"draw {step.deck}"] += question.least
            return Answer(amounts=dict(drawn))
        if question.form == "draw":
            holders = [each for each in self.settlement.roster.loaded if question.text.startswith(f"{each}:")]
            held = {card.name for each in holders for card in each.traits}
            usual = [each.value for each in question.options if each.value in {*sheet.DRAWN, sheet.ROLLED} - held]
            return Answer((usual[0],)) if usual else None
        if step.do == "propose" or (question.form == "pay" and question.least):
            return Answer((question.options[0].value,))
        return None
