"""The group that may edit card data, and nothing else."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import post_migrate
from django.dispatch import receiver

CARD_EDITORS = "Card editors"


def content_models() -> set[Any]:
    pages = [page for page in admin.site._registry.values() if getattr(page, "for_card_editors", False)]
    return {each.model for page in pages for each in (page, *page.inlines)}


@receiver(post_migrate)
def update_card_editors(app_config: Any, **kwargs: Any) -> None:
    """After every migration, so that the group also gets the kinds of card that a release adds."""
    if app_config.label != "auth":
        return
    for label in {"admin", *(model._meta.app_label for model in content_models())}:
        create_permissions(apps.get_app_config(label), verbosity=0)
    kinds = ContentType.objects.get_for_models(*content_models(), for_concrete_models=False).values()
    granted = Permission.objects.filter(content_type__in=kinds) | Permission.objects.filter(codename="view_logentry")
    Group.objects.get_or_create(name=CARD_EDITORS)[0].permissions.add(*granted)
