"""Sets, their timelines, and packs in and out."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header

from campaigns.admin.base import EditedFilter, PartAdmin, ShippedAdmin, Typed, page_of
from campaigns.admin.merging import MergingForm
from campaigns.exchange import encodings
from campaigns.ledger.errors import Refused
from campaigns.models import CardSet, PlannedEntry
from campaigns.packs.install import Change, install
from campaigns.packs.pack import read_pack, write_pack

MAX_PACK_BYTES = 2**19  # five times the core box, and little enough to come back in a form


class PackForm(forms.Form):
    file = forms.FileField(required=False, label="A YAML file")
    text = forms.CharField(
        required=False,
        strip=False,
        max_length=MAX_PACK_BYTES,
        label="Or its text",
        widget=forms.Textarea(attrs={"rows": 12, "class": "yaml fixed", "spellcheck": "false"}),
    )

    def read(self) -> str:
        if not (file := self.cleaned_data["file"]):
            return str(self.cleaned_data["text"])
        if file.size > MAX_PACK_BYTES:
            raise Refused(f"A pack can be at most {MAX_PACK_BYTES // 1024} KB. Split it, and import the parts in turn.")
        return encodings.as_text(file.read())[0]


class TimelineInline(Typed, admin.TabularInline):  # type: ignore[type-arg]
    model = PlannedEntry
    form = MergingForm
    fields = ["year", "name", "kind", "level", "page", "editions", "introduces"]
    extra = 0


@admin.register(CardSet)
class CardSetAdmin(ShippedAdmin):
    list_display = ["name", "state"]
    list_filter = ["retired", EditedFilter]
    inlines = [TimelineInline]
    change_list_template = "admin/cards/sets.html"
    change_form_template = "admin/cards/set.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("import/", view(self.import_pack), name="import_pack"),
            path("<int:pk>/export/", view(self.export_pack), name="export_pack"),
            *super().get_urls(),
        ]

    def export_pack(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (card_set := self.get_object(request, str(pk))) is None:
            raise Http404
        response = HttpResponse(write_pack(card_set), "application/yaml; charset=utf-8")
        response["Content-Disposition"] = content_disposition_header(True, f"{card_set.handle}.yaml") or ""
        return response

    def import_pack(self, request: HttpRequest) -> HttpResponse:
        """Shows what a pack would change. It is kept only if its text comes back exactly as it was previewed."""
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        form = PackForm(request.POST or None, request.FILES or None)
        context: dict[str, Any] = {"title": "Import a pack", "opts": self.opts}
        if form.is_valid():
            keep, text = "keep" in request.POST, ""
            try:
                pack = read_pack({"": (text := form.read())})
                changes = install(pack, keep=keep)
            except Refused as refusal:
                context["problems"] = str(refusal).splitlines()
            except IntegrityError:
                context["problems"] = ["The pack has one handle, or one event's table, twice."]
            else:
                if keep:
                    return self.imported(request, CardSet.objects.get(handle=pack.spec["handle"]), changes)
                context |= {"pack": pack, "changes": changes, "text": text}
            form = PackForm(initial={"text": text})
        return render(
            request, "admin/cards/import.html", self.admin_site.each_context(request) | context | {"form": form}
        )

    def imported(self, request: HttpRequest, card_set: CardSet, changes: list[Change]) -> HttpResponse:
        for change in changes:
            log = self.log_addition if change.is_new else self.log_change
            log(request, change.row, "\n".join(["From a pack.", *change.lines]))
        new = sum(change.is_new for change in changes)
        messages.success(request, f"Imported {card_set}: {new} added, {len(changes) - new} changed.")
        return redirect(page_of(card_set))


@admin.register(PlannedEntry)
class PlannedEntryAdmin(PartAdmin):
    parent = "card_set"
    list_display = ["name", "year", "kind", "level", "its_editions", "card_set"]
    list_filter = ["card_set", "kind"]
    search_fields = ["name"]

    @admin.display(description="Editions")
    def its_editions(self, entry: PlannedEntry) -> str:
        return ", ".join(entry.editions) or "All"
