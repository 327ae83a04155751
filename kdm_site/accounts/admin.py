from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from campaigns.admin.editors import CARD_EDITORS
from kdm_site.accounts.models import User


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        """Joining the card editors is enough to get into the admin."""
        super().save_related(request, form, formsets, change)
        User.objects.filter(pk=form.instance.pk, groups__name=CARD_EDITORS).update(is_staff=True)
