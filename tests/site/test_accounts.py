import pytest

pytestmark = pytest.mark.django_db
ACCOUNT = {"username": "Sam", "password": "a dim room"}


def test_an_account_needs_no_email_and_its_name_matches_in_any_case(client):
    client.post("/sign-up/", ACCOUNT)
    client.post("/sign-out/")
    assert client.post("/sign-in/", ACCOUNT | {"username": "sAM"}).status_code == 302


def test_a_name_is_taken_in_every_case(client, django_user_model):
    django_user_model.objects.create_user("sam")
    assert "That name is taken." in client.post("/sign-up/", ACCOUNT).text


def test_a_weak_password_is_refused_with_the_reason(client):
    assert "too short" in client.post("/sign-up/", ACCOUNT | {"password": "abc"}).text


def test_ten_wrong_passwords_pause_that_name_but_not_the_table(client, django_user_model):
    for name in ("Sam", "Kit"):
        django_user_model.objects.create_user(name, password=ACCOUNT["password"])
    for attempt in range(10):
        client.post("/sign-in/", {"username": ["sam", "SAM"][attempt % 2], "password": "wrong"})
    assert client.post("/sign-in/", ACCOUNT).status_code == 429
    assert client.post("/sign-in/", ACCOUNT | {"username": "Kit"}).status_code == 302


def test_nothing_is_missing_after_signing_in_on_a_clean_browser(group, client):
    group.user.set_password(ACCOUNT["password"])
    group.user.save()
    group.do("storage.change", card="Skull", by=3)
    assert "Ashfall" in client.post("/sign-in/", ACCOUNT | {"username": "alex"}, follow=True).text
    assert "+3 Skull" in client.get(f"/groups/{group.pk}/history/").text


def test_healthz_answers_when_the_database_does(client):
    assert client.get("/healthz").status_code == 200
