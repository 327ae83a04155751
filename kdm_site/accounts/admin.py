from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from campaigns.admin.editors import CARD_EDITORS
from campaigns.ledger import deleting
from kdm_site.accounts.models import User

apps.get_app_config("axes").verbose_name = "Sign-in attempts"


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        """Joining the card editors is enough to get into the admin."""
        super().save_related(request, form, formsets, change)
        User.objects.filter(pk=form.instance.pk, groups__name=CARD_EDITORS).update(is_staff=True)

    def delete_model(self, request: Any, obj: User) -> None:
        deleting.close_account(obj)

    def delete_queryset(self, request: Any, queryset: Any) -> None:
        for user in queryset:
            deleting.close_account(user)
