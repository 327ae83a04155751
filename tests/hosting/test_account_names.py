from kdm_site.accounts.models import User
from tests.server import PASSWORD


def test_a_name_that_differs_only_until_it_is_capitalised_locks_nobody_out(sign_up):
    player = sign_up()
    names = [f"{player.name}-ali", f"{player.name}-alı"]
    for address in ("/sign-up/", "/sign-in/"):
        for name in names:
            player.sign_out()
            assert player.post(address, data={"username": name, "password": PASSWORD}).is_redirect
            assert name in player.get("/").text


def test_a_taken_name_is_said_to_be_so_once(sign_up):
    player = sign_up()
    player.sign_out()
    for name in (player.name, player.name.upper()):
        assert player.post("/sign-up/", data={"username": name, "password": PASSWORD}).text.count("is taken") == 1


def test_of_two_sign_ups_at_once_the_second_is_told_that_the_name_is_taken(db, client, monkeypatch):
    """In process, to put the first between the second's check and its save."""
    monkeypatch.setattr(User, "set_password", lambda user, password: User.objects.create(username="sam"))
    assert "That name is taken." in client.post("/sign-up/", {"username": "Sam", "password": PASSWORD}).text
