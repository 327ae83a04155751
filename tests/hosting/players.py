"""People at a real server, and the tables that they play at. All of it goes over HTTP."""

import json
import re
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from urllib.parse import urlencode

from tests.group import campaign


class Player:
    """An account, with a signed-in `browser` and a token for the API."""

    def __init__(self, server):
        self.server, self.browser = server, server.sign_up()
        self.name, self.get, self.post = self.browser.username, self.browser.get, self.browser.post

    def close(self):
        self.browser.close()

    def sign_out(self):
        self.browser.cookies.delete("sessionid")
        self.browser.headers["X-CSRFToken"] = self.browser.cookies["csrftoken"]  # signing in changes it

    @cached_property
    def token(self):
        page = self.post("/tokens/", data={"name": "Bot", "access": "play"}).text
        return re.search(r'value="(ll_[^"]+)"', page)[1]

    def api(self, path, arguments=None):
        """Read from the API, or with arguments post to it."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        method, body = ("GET", None) if arguments is None else ("POST", json.dumps(arguments))
        return self.browser.request(method, f"/api/v1{path}", content=body, headers=headers)

    def send(self, address, form):
        """Post a form, even one whose text is no valid UTF-8."""
        body = urlencode(form, doseq=True, errors="surrogatepass")
        return self.post(address, content=body, headers={"Content-Type": "application/x-www-form-urlencoded"})

    def by_page(self, table, command, arguments):
        """Send a command as a page does, overruling the rules if need be."""
        form = {"anyway": 1}
        for name, value in arguments.items():
            form |= {f"{name}.{key}": each for key, each in value.items()} if isinstance(value, dict) else {name: value}
        return self.send(f"/groups/{table.pk}/do/{command}", form)

    def by_api(self, table, command, arguments):
        return self.api(f"/settlements/{table.pk}/commands/{command}?anyway=true", arguments)

    def found(self, **changes):
        """Import a small campaign."""
        pk = self.server.import_campaign(campaign(**changes), self.name)
        return Table(self, pk, f"/settlements/{pk}/")

    def open_scenario(self, rulebook):
        address = self.post("/scenarios/", data={"rulebook": rulebook, "example": 1}).headers["Location"]
        return Table(self, int(address.split("/")[2]), address)


class Table:
    """A settlement or a stand-alone scenario, as its owner sees it."""

    def __init__(self, owner, pk, address):
        self.owner, self.pk, self.address = owner, pk, address
        self.is_settlement = address.startswith("/settlements/")
        self.members_page, self.history_page = f"/groups/{pk}/members/", f"/groups/{pk}/history/"

    def do(self, command, /, **arguments):
        response = self.owner.by_page(self, command, arguments)
        assert response.status_code == 200, f"{command}: {response.text}"
        return response.json()

    def read(self, path=""):
        return self.owner.api(f"/settlements/{self.pk}{path}").raise_for_status().json()

    @property
    def file(self):
        return self.owner.get(f"{self.address}files/campaign.json").raise_for_status().json()

    @property
    def revision(self):
        emptiest_page = self.owner.get(self.history_page, params={"before": 0})
        return int(re.search(r'data-revision="(\d+)"', emptiest_page.text)[1])

    def invite(self, role="player"):
        """Make an invitation, and return its address."""
        self.do("group.invite", role=role)
        return re.findall(r"/join/[\w-]+/", self.owner.get(self.members_page).text)[-1]

    def share(self):
        self.do("group.share", on=True)
        return re.search(r"/shared/[\w-]+/", self.owner.get(self.members_page).text)[0]

    def admit(self, player, role="player"):
        """Let a player join by an invitation, and return their id as a member."""
        assert player.post(self.invite(role)).is_redirect
        return int(re.findall(r'id="member-(\d+)"', self.owner.get(self.members_page).text)[-1])


def stream_on(page):
    return re.search('data-stream="([^"]+)"', page.text)[1]


@contextmanager
def losing_the_stream(player, page):
    """Holds a page's live stream open. What happens in the block must end it, and for good."""
    address = stream_on(player.get(page))
    with player.browser.stream("GET", address) as stream:
        lines = filter(None, stream.iter_lines())
        assert re.fullmatch(r"data: \d+", next(lines))
        yield
        # The last revision may still come, which makes an open page go dark. A stream that stayed would repeat it.
        assert len(list(islice(lines, 3))) < 3
    with player.browser.stream("GET", address) as again:
        assert next(again.iter_lines(), None) is None
