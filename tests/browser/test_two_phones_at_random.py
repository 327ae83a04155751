"""Two phones tap, type, change page and lose the Wi-Fi at random. Nothing may be lost, and nothing count twice."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.gestures import all_sent
from tests.group import campaign, survivors

STEPS = 120
COUNTERS = {"storage/": "Monster Hide", "survivors/ada/": "Insanity", "sheet/": "Lost settlements"}


class Phone:
    def __init__(self, page, home, chance):
        self.page, self.home, self.chance = page, home, chance
        self.is_offline, self.taps, self.words = False, Counter(), []
        self.change_page()

    def tap(self):
        for _ in range(self.chance.randint(1, 3)):
            self.page.get_by_role("button", name=f"{COUNTERS[self.at]} plus 1").click()
            self.taps[COUNTERS[self.at]] += 1

    def type(self):
        """Adds a word of its own to the notes, and stays in the field."""
        if self.at == "storage/":
            return
        self.words.append(f"<{self.chance.getrandbits(32):08x}>")
        self.page.get_by_label("Notes").press("Control+End")
        self.page.keyboard.insert_text(self.words[-1])

    def change_page(self):
        """With no Wi-Fi the page fails to load, so the player waits until it is back."""
        self.at = self.chance.choice(list(COUNTERS))
        if self.is_offline:
            with suppress(Error):
                self.page.goto(self.home + self.at)
            self.replace_tab()
        else:
            self.page.goto(self.home + self.at)

    def replace_tab(self):
        self.page.close()
        self.set_offline(False)
        self.page = self.page.context.new_page()
        self.page.goto(self.home + self.at)

    def switch_wifi(self):
        self.set_offline(not self.is_offline)

    def set_offline(self, is_offline):
        self.is_offline = is_offline
        self.page.context.set_offline(is_offline)

    def lose_an_answer(self):
        """The server acts on the next change, but the phone does not hear of it."""
        self.page.evaluate("""() => {
            const fetchAsUsual = fetch;
            window.fetch = async (url, options) => {
                const response = await fetchAsUsual(url, options);
                if (!options.method) return response;
                window.fetch = fetchAsUsual;
                throw new TypeError();
            };
        }""")


GESTURES = {
    Phone.tap: 5,
    Phone.type: 5,
    Phone.change_page: 2,
    Phone.switch_wifi: 2,
    Phone.replace_tab: 1,
    Phone.lose_an_answer: 1,
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
def test_every_tap_and_word_is_applied_once_or_still_shown_to_its_author(player, visitor, server, seed):
    chance, first = random.Random(seed), player()
    start = campaign(storage={"Monster Hide": 1}, survivors=survivors(Ada={"key": "ada"}))
    home = f"/settlements/{server.import_campaign(start, first.username)}/"
    phones = [Phone(page, home, chance) for page in (first, visitor(storage_state=first.context.storage_state()))]
    for gesture in chance.choices(list(GESTURES), list(GESTURES.values()), k=STEPS):
        gesture(chance.choice(phones))

    for phone in phones:
        phone.replace_tab()
        all_sent(phone.page)
        expect(phone.page.locator("#offline")).to_be_hidden()
    file = phones[0].page.request.get(f"{home}files/campaign.json").json()
    ada = file["survivors"][0]
    counts = {
        "Monster Hide": file["storage"]["Monster Hide"] - 1,
        "Insanity": ada["insanity"],
        "Lost settlements": file["lost_settlements"],
    }
    assert Counter(counts) == phones[0].taps + phones[1].taps
    saved = file["notes"] + ada["notes"]
    assert saved
    for phone in phones:
        unsettled = "".join(phone.page.get_by_role("alert").locator("small").all_inner_texts())
        for word in phone.words:
            assert saved.count(word) == 1 or (word not in saved and word in unsettled)
