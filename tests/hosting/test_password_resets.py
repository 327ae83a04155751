import re

import pytest
from django.test import Client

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
    assert "Your settlements" in forgetful.post(forgetful.get(link).url, NEW, follow=True).text
    assert "has been used" in Client().get(link, follow=True).text
    assert "Your settlements" not in client.get("/").text


def test_without_email_an_admin_sets_a_new_password(user, client, admin_client):
    assert "Ask its host" in client.get("/password/reset/").text
    admin_client.post(f"/admin/accounts/user/{user.pk}/password/", {"password1": PASSWORD, "password2": PASSWORD})
    assert client.post("/sign-in/", {"username": "alex", "password": PASSWORD}).status_code == 302
