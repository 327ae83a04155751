import pytest
from django.contrib.auth.models import Group
from django.test import Client

from campaigns.admin.base import page_of
from campaigns.admin.editors import CARD_EDITORS


class Editor(Client):
    def save(self, page, **changes):
        """Open a row's form, or the one at an address, change some fields, and save. Returns what was refused."""
        page = page if isinstance(page, str) else page_of(page)
        context = self.get(page).context
        formsets = [inline.formset for inline in context["inline_admin_formsets"]]
        shown = [context["adminform"].form, *(form for each in formsets for form in (each.management_form, *each))]
        data = {field.html_name: field.value() for form in shown for field in form}
        data |= {name.replace("__", "-"): value for name, value in changes.items()}
        response = self.post(
            page, {name: value for name, value in data.items() if value is not None and value is not False}
        )
        if response.status_code == 302:
            return ""
        return " ".join(error for errors in response.context["errors"] for error in errors)


@pytest.fixture
def editor(db, django_user_model):
    client = Editor()
    client.user = django_user_model.objects.create_user("edith", is_staff=True)
    client.user.groups.add(Group.objects.get(name=CARD_EDITORS))
    client.force_login(client.user)
    return client
