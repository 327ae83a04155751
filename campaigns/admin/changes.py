"""Who changed which card data, and how."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest
from django.utils.html import format_html

from campaigns.admin.editors import content_models


@admin.register(LogEntry)
class ChangeAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["action_time", "who", "object_repr", "change"]
    list_display_links = None
    list_filter = ["action_flag"]
    search_fields = ["object_repr", "change_message"]
    fields = ["action_time", "who", "object_repr", "change"]
    list_per_page = 50

    def get_queryset(self, request: HttpRequest) -> Any:
        kinds = ContentType.objects.get_for_models(*content_models(), for_concrete_models=False).values()
        return super().get_queryset(request).filter(content_type__in=kinds).select_related("user")

    def who(self, entry: LogEntry) -> str:
        return entry.user.get_username()

    def change(self, entry: LogEntry) -> str:
        return format_html('<pre class="difference">{}</pre>', entry.change_message or "Deleted.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
