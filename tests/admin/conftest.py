import pytest
from django.contrib.auth.models import Group
from django.test import Client

from campaigns.admin.base import page_of
from campaigns.admin.editors import CARD_EDITORS


class Tab:
    """A form as a browser holds it."""

    def __init__(self, client, address):
        self.client, self.address, self.page = client, address, client.get(address)

    @property
    def fields(self):
        context = self.page.context
        formsets = [inline.formset for inline in context["inline_admin_formsets"]]
        shown = [context["adminform"].form, *(form for each in formsets for form in (each.management_form, *each))]
        drawn = [field for form in shown for field in form if f'name="{field.html_name}"' in self.page.text]
        return {field.html_name: field.value() for field in drawn}

    def save(self, **changes):
        """Change some fields, and save. Returns what was refused."""
        data = self.fields | {name.replace("__", "-"): value for name, value in changes.items()}
        sent = {name: value for name, value in data.items() if value is not None and value is not False}
        self.page = self.client.post(self.address, sent)
        if self.page.status_code == 302:
            return ""
        return " ".join(error for errors in self.page.context["errors"] for error in errors)


class Editor(Client):
    def open(self, page):
        """A row's form, or the one at an address."""
        return Tab(self, page if isinstance(page, str) else page_of(page))

    def save(self, page, **changes):
        return self.open(page).save(**changes)


@pytest.fixture
def editor(db, django_user_model):
    client = Editor()
    client.user = django_user_model.objects.create_user("edith", is_staff=True)
    client.user.groups.add(Group.objects.get(name=CARD_EDITORS))
    client.force_login(client.user)
    return client
