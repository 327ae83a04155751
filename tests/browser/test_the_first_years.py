"""A new settlement plays through the Butcher with real dice and cards, and types nothing but names."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import act, acting, follow, open_section, press, sees, told
from tests.group import PARTY

# The cards that this table draws, in the order in which it prefers them.
DRAWN = ["Monster Hide", "Monster Bone", "White Fur", "Lion in Heat", "Marked Territory", "Lion's Sculpture", "Tough"]
SETTLEMENT_EVENTS = {2: "Clinging Mist", 3: "Haunted", 4: "Skull Eater"}


class Table:
    """Does whatever the lit panel asks. Every die is a 7, and every d100 a 91."""

    def __init__(self, page):
        self.page, self.from_the_book = page, set()

    def tap(self, control):
        acting(self.page, control.first.click)

    def answer(self, story):
        question, title = story.locator("[id^=question-]"), story.locator("h2").inner_text()
        choices = question.locator(".choices button").filter(visible=True)
        if question.locator(".dice").count():
            face = {"tens": 9, "ones": 1}.get("".join(question.locator("[aria-current] small").all_inner_texts()), 7)
            self.tap(question.get_by_role("button", name=f"Rolled {face}", exact=True))
        elif question.locator(".hand").count():
            self.from_the_book.add(title)
            self.tap(question.get_by_role("button", name="Done"))
        elif question.locator(".ticks").filter(visible=True).count():
            for sex in " F", " M":
                question.locator("label").filter(has_text=sex if title == "Intimacy" else "").first.check()
            self.tap(question.get_by_role("button", name="Nominate"))
        elif choices.count():
            labels = [text.strip() for text in choices.all_inner_texts()]
            named = [label for label in labels if not label.startswith("Unnamed")]
            wanted = [label for label in (*DRAWN, "Decline") if label in labels]
            self.tap(choices.nth(labels.index((wanted or named[-1:] or labels)[0])))
        else:
            self.tap(question.locator("button.primary"))

    def play_what_waits(self):
        for _ in range(100):
            story = self.page.locator(".story.lit")
            waiting = self.page.locator("#waiting").get_by_role("button", name="Play ")
            if story.count():
                self.answer(story.first)
            elif waiting.filter(visible=True).count():
                self.tap(waiting.filter(visible=True))
            else:
                return
        pytest.fail("The events do not come to an end.")

    def go_on_to(self, step):
        while self.page.locator("#phase h2").inner_text() != step:
            if self.page.locator("#draw-event").count():
                year = int(self.page.locator("#year").inner_text())
                act(self.page, SETTLEMENT_EVENTS[year], "#draw-event")
            self.play_what_waits()
            act(self.page, "Next: ", "#phase")
        self.play_what_waits()

    def depart(self, monster):
        self.go_on_to("Depart")
        follow(self.page, "Party, monster and gear")
        self.tap(self.page.get_by_role("button", name=monster))
        for _ in range(4 - self.page.locator("#who input:checked").count()):
            self.tap(self.page.locator("#who input:not(:checked)"))
        press(self.page, "Depart", exact=False)
        expect(self.page.locator("#hunt")).to_be_visible()

    def hunt_and_win(self):
        while self.page.get_by_role("button", name="Move to space").count():
            act(self.page, "Move to space")
            self.play_what_waits()
        follow(self.page, "Record a result")
        press(self.page, "Victory")
        expect(self.page.locator("#phase")).to_be_visible()
        self.play_what_waits()


@pytest.mark.slow
def test_from_the_first_story_through_the_butcher(player):
    page = player()
    table = Table(page)
    page.goto("/")
    follow(page, "Found a settlement")
    page.get_by_label("Name", exact=True).fill("Firstlight")
    press(page, "Light the lantern")
    for number, name in enumerate(PARTY, 1):
        page.get_by_label(f"Name of founder {number}").fill(name)
    page.keyboard.press("Tab")
    told(page, "is named Dov")
    table.hunt_and_win()
    for year, endeavor in enumerate(["Build Organ Grinder", "Augury", "Build Skinnery", "Augury"], 1):
        table.go_on_to("Develop")
        expect(page.locator("#year")).to_have_text(str(year))
        follow(page, "All endeavors")
        page.get_by_role("button", name=endeavor).click()
        told(page, endeavor.removeprefix("Build "))
        open_section(page, "Now")
        table.play_what_waits()
        table.depart("Butcher, level 1" if year == 4 else "White Lion, level 1")
        table.hunt_and_win()
    assert table.from_the_book == set(SETTLEMENT_EVENTS.values())
    open_section(page, "Sheet")
    for card in ("Catarium", "Organ Grinder", "Skinnery", "Screaming Antelope", "Butcher, level 1"):
        sees(page, card)
    open_section(page, "Storage")
    sees(page, "Butcher Cleaver")  # a 7, and 1 for the level
