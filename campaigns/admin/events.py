"""Story events and their roll tables."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from campaigns.admin.base import EditedFilter, PartAdmin, PartInline, ShippedAdmin, page_of
from campaigns.admin.fields import YamlField
from campaigns.admin.merging import MergingForm
from campaigns.exchange import scratch
from campaigns.ledger.errors import Refused
from campaigns.models import RollRow, RollTable, StoryEvent
from campaigns.packs.sections import TABLES
from campaigns.packs.text import Place


class RowsField(YamlField):
    def check(self, written: Any) -> Any:
        return TABLES.children["rows"].clean_all(written, Place(line=1)) or []


class TableForm(MergingForm):
    """A whole table in one box, so that an event and its tables are written, and checked, together."""

    rows = RowsField(
        strip=False, help_text="A line for each row: - {low: 1, high: 5, steps: [{do: die}]}. No high means “or more”."
    )

    def stored(self) -> dict[str, Any]:
        return super().stored() | {"rows": TABLES.spec_of(self.instance).get("rows")}

    def save(self, commit: bool = True) -> Any:
        table = super().save()
        TABLES.update(table, {"name": table.name, "rows": self.cleaned_data["rows"]})
        return table


class TableInline(PartInline):
    model = RollTable
    form = TableForm
    show_change_link = True

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """The rows are no column, so Django cannot show them read-only. The table's own page does."""
        return ["name", "rows"] if self.has_change_permission(request) else ["name"]

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 0 if obj else 1


@admin.register(StoryEvent)
class StoryEventAdmin(ShippedAdmin):
    list_display = ["name", "card_set", "kind", "has_steps", "state"]
    list_filter = ["card_set", "kind", "retired", EditedFilter]
    search_fields = ["name", "aliases", "steps"]
    inlines = [TableInline]
    change_form_template = "admin/cards/event.html"

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        first = ["name", "card_set", "kind", "steps"]
        rest = [name for name in self.get_fields(request, obj) if name not in first]
        return [(None, {"fields": first}), ("Ranks, page and other names", {"fields": rest, "classes": ["collapse"]})]

    @admin.display(boolean=True, description="Plays itself")
    def has_steps(self, event: StoryEvent) -> bool:
        return bool(event.steps)

    def get_urls(self) -> list[URLPattern]:
        try_it = self.admin_site.admin_view(require_POST(self.try_it))
        return [path("<int:pk>/change/try/", try_it), *super().get_urls()]

    def try_it(self, request: HttpRequest, pk: int) -> HttpResponse:
        event = self.editable(request, pk)
        rank = next((rank for rank in event.rank_numbers if str(rank) == request.POST.get("rank")), None)
        try:
            return redirect(scratch.try_event(event, rank, request.user))
        except Refused as refusal:
            messages.error(request, f"{event} stopped before its first question: {refusal}")
            return redirect(page_of(event))


class RowInline(PartInline):
    model = RollRow
    fields = [("low", "high"), "steps"]


@admin.register(RollTable)
class RollTableAdmin(PartAdmin):
    parent = "event"
    list_display = ["name", "event"]
    list_filter = ["event__card_set"]
    search_fields = ["name", "event__name", "rows__steps"]
    ordering = ["event__name", "pk"]
    inlines = [RowInline]
