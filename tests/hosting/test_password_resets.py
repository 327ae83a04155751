import re

import pytest
from django.test import Client

from campaigns.api.models import Token
from tests.server import PASSWORD

ACCOUNT = {"username": "Sam", "password": PASSWORD}
NEW = {"new_password1": "a bright hall", "new_password2": "a bright hall"}


@pytest.mark.django_db
def test_a_password_is_reset_by_a_link_that_works_once(client, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"
    client.post("/sign-up/", ACCOUNT)
    assert "not your password" in client.post("/account/email/", {"email": "sam@example.org", "password": "no"}).text
    client.post("/account/email/", {"email": "sam@example.org", "password": PASSWORD})
    forgetful = Client()
    for address in ("nobody@example.org", "sam@example.org"):
        assert "on its way" in forgetful.post("/password/reset/", {"email": address}, follow=True).text
    [mail] = mailoutbox
    link = re.search(r"http://\S+", mail.body)[0]
    home = forgetful.post(forgetful.get(link).url, NEW, follow=True).text
    assert "Your settlements" in home
    assert "Your password is changed" in home
    assert "has been used" in Client().get(link, follow=True).text
    assert "Your settlements" not in client.get("/").text


def test_without_email_an_admin_sets_a_new_password(user, client, admin_client):
    assert "Ask its host" in client.get("/password/reset/").text
    admin_client.post(f"/admin/accounts/user/{user.pk}/password/", {"password1": PASSWORD, "password2": PASSWORD})
    assert client.post("/sign-in/", {"username": "alex", "password": PASSWORD}).status_code == 302


@pytest.mark.parametrize(("tokens", "mention"), [(0, ""), (1, "API token still works"), (2, "2 API tokens still work")])
def test_changing_a_password_says_so_and_mentions_live_tokens(client, django_user_model, tokens, mention):
    client.post("/sign-up/", ACCOUNT)
    for _ in range(tokens):
        Token.issue(django_user_model.objects.get(), "Bot")
    page = client.post("/password/", {"old_password": PASSWORD} | NEW, follow=True).text
    [said] = re.findall(r"Your password is changed.*?</p>", page, re.DOTALL)
    assert mention in said
    assert ('href="/tokens/"' in said) == bool(tokens)
