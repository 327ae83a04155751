"""What every page of card data does: check the whole, record the change, and keep what is in use."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, models, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaigns.admin import explaining, usage
from campaigns.admin.fields import field_for
from campaigns.admin.merging import Merging, MergingForm
from campaigns.exchange import scratch
from campaigns.models import CardSet, ContentVersion, fold
from campaigns.own import things
from campaigns.packs import loader
from campaigns.packs.checks import STEP_LISTS, Checker
from campaigns.packs.install import difference, free_handle
from campaigns.packs.sections import SET, Shape, Spec, section_of
from campaigns.packs.text import BadPack, Place


def shape_of(row: models.Model) -> Shape:
    return SET if isinstance(row, CardSet) else section_of(row).shape


def stored_spec(row: models.Model) -> Spec:
    return shape_of(row).spec_of(type(row)._base_manager.get(pk=row.pk))


def check(row: models.Model) -> None:
    """Tell every worker that card data changed, and raise `BadPack` if the row does not fit the rest."""
    ContentVersion.bump()
    if problems := Checker().problems(stored_spec(row)):
        raise BadPack(*((Place(), text) for _, text in problems))


def page_of(row: models.Model) -> str:
    model = shape_of(row).model
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[row.pk])


class Typed:
    """For admins and inlines: JSON columns are typed as YAML."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if isinstance(db_field, models.JSONField):
            return field_for(db_field)
        if isinstance(db_field, models.TextField):
            kwargs["widget"] = forms.Textarea(attrs={"rows": 2, "class": "vLargeTextField"})
        field = super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        if db_field.is_relation:
            field.widget.can_change_related = field.widget.can_delete_related = field.widget.can_view_related = False
        if db_field.is_relation and hasattr(db_field.related_model, "settlement"):
            field.queryset = field.queryset.filter(settlement=None)  # a settlement's own cards are private
        return field


class PartInline(Typed, admin.StackedInline):  # type: ignore[type-arg]
    form = MergingForm
    extra = 0


class ContentAdmin(Typed, Merging, admin.ModelAdmin):  # type: ignore[type-arg]
    """Saves, then checks the card or event as a whole. A problem rolls the save back and shows the form again."""

    change_form_template = "admin/cards/change_form.html"
    for_card_editors = True
    list_per_page = 50

    def whole(self, row: Any) -> Any:
        """The card, event or set that a row is part of."""
        return row

    def reference(self, fields: set[str]) -> explaining.Reference | None:
        """The help that stands beside a form with these fields."""
        return explaining.step_reference() if fields & {*STEP_LISTS, "triggers"} else None

    def read_back(self, whole: Any) -> explaining.Reading | None:
        return explaining.read_back(whole)

    def changeform_view(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except BadPack as error:
            request.problems = error.lines
        except IntegrityError:
            request.problems = ["One with this name is already there, or had it before it was renamed."]
        return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            def clean(self) -> Any:
                for problem in getattr(request, "problems", []):
                    self.add_error(None, problem)
                return super().clean()

        return Form

    def save_model(self, request: Any, obj: Any, form: Any, change: bool) -> None:
        whole = self.whole(obj)
        request.spec_before = stored_spec(whole) if whole.pk else {}
        super().save_model(request, obj, form, change)

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        check(self.whole(form.instance))

    def construct_change_message(self, request: Any, form: Any, formsets: Any, add: bool = False) -> Any:
        return "\n".join(difference(request.spec_before, stored_spec(self.whole(form.instance)))) or "Nothing changed."

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        shown = [context["adminform"].form, *(each.formset.empty_form for each in context["inline_admin_formsets"])]
        context["reference"] = self.reference({name for form in shown for name in form.fields})
        if row := context["original"]:
            whole = self.whole(self.model._base_manager.get(pk=row.pk))
            context |= {"whole": whole, "whole_page": page_of(whole), "reading": self.read_back(whole)}
            context["show_delete"] = not whole.shipped
            context["difference"] = difference(whole.shipped, stored_spec(whole)) if whole.shipped else []
        return super().render_change_form(request, context, *args, **kwargs)


class PartAdmin(ContentAdmin):
    """Rows that belong to a card, an event or a set. They are added and removed on its page."""

    parent: str

    def whole(self, row: Any) -> Any:
        return getattr(row, self.parent)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [self.parent] if obj else []

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        return super().log_change(request, self.whole(obj), message)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect(page_of(self.whole(row)).replace("/change/", "/history/"))


class EditedFilter(admin.SimpleListFilter):
    title = "origin"
    parameter_name = "origin"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("edited", "Shipped and edited"), ("homebrew", "Made here")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "edited":
            return queryset.filter(pk__in=[row.pk for row in queryset if loader.edits(shape_of(row), row)])
        return queryset.filter(shipped__isnull=True) if self.value() == "homebrew" else queryset


class ShippedAdmin(ContentAdmin):
    """For a `Shipped` model that has a section in the packs."""

    search_fields = ["name", "aliases"]
    list_display: Any = ["name", "card_set", "state"]
    list_filter: ClassVar[Any] = ["card_set", "retired", EditedFilter]
    exclude = ["handle"]
    actions = ["retire", "bring_back"]
    object_history_template = "admin/cards/history.html"
    delete_confirmation_template = "admin/cards/delete.html"

    def get_queryset(self, request: HttpRequest) -> Any:
        rows = super().get_queryset(request)
        if self.model is CardSet:
            return rows.prefetch_related(*SET.prefetches)
        shape = shape_of(self.model(**{"kind": self.model.KIND} if hasattr(self.model, "KIND") else {}))
        return rows.exclude(card_set=None).select_related("card_set").prefetch_related(*shape.prefetches)

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if "card_set" in form.base_fields:
            form.base_fields["card_set"].required = True
        return form

    @admin.display(description="State")
    def state(self, row: Any) -> str:
        origin = "Made here" if not row.shipped else "Edited" if loader.edits(shape_of(row), row) else "As shipped"
        return f"{origin}, retired" if row.retired else origin

    def save_model(self, request: Any, obj: Any, form: Any, change: bool) -> None:
        if isinstance(obj, CardSet):
            obj.handle = obj.handle or slugify(obj.name, allow_unicode=True) or obj.name
        elif not change:
            obj.kind = getattr(obj, "KIND", None) or getattr(obj, "kind", None)
            section = section_of(obj)
            known_by = {name: str(getattr(obj, name) or "") for name in section.known_by}
            obj.handle = free_handle(section, section.handle(known_by), obj.card_set)
        # Steps, timelines and files call it by name, so an old name keeps working.
        if change and fold(old := form.initial.get("name", obj.name)) not in map(fold, [obj.name, *obj.other_names]):
            obj.aliases = [*obj.aliases, old]
        super().save_model(request, obj, form, change)

    @admin.action(description="Retire: stop offering the selected", permissions=["change"])
    def retire(self, request: HttpRequest, rows: Any, retired: bool = True) -> None:
        for row in rows:
            row.retired = retired
            row.save(update_fields=["retired"])
            self.log_change(request, row, "Retired." if retired else "Brought back.")
        ContentVersion.bump()

    @admin.action(description="Bring the selected back", permissions=["change"])
    def bring_back(self, request: HttpRequest, rows: Any) -> None:
        self.retire(request, rows, retired=False)

    def get_actions(self, request: HttpRequest) -> Any:
        return {name: action for name, action in super().get_actions(request).items() if name != "delete_selected"}

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would name other groups' settlements and survivors."""
        return [str(row) for row in objs], {}, set(), [use for row in objs for use in usage.uses(row)]

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        usage.delete(obj)

    def get_urls(self) -> list[URLPattern]:
        restore = self.admin_site.admin_view(require_POST(self.restore))
        in_editor = self.admin_site.admin_view(require_POST(self.open_in_editor))
        own = [path("<int:pk>/change/restore/", restore), path("<int:pk>/change/editor/", in_editor)]
        return [*own, *super().get_urls()]

    def open_in_editor(self, request: HttpRequest, pk: int) -> HttpResponse:
        """The players' editor, in a scratch settlement from which the result can be adopted."""
        row = self.editable(request, pk)
        if not hasattr(row, "card_set"):
            raise Http404
        with transaction.atomic():
            settlement = scratch.open_scratch(row.name, request.user, sets=[row.card_set.name])
        return redirect(things.Thing(settlement, section_of(row), row.handle).page())

    def editable(self, request: HttpRequest, pk: int) -> Any:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, str(pk))) is None:
            raise Http404
        return row

    def restore(self, request: HttpRequest, pk: int) -> HttpResponse:
        row = self.editable(request, pk)
        if not row.shipped:
            raise Http404
        before = stored_spec(row)
        try:
            with transaction.atomic():
                loader.restore(shape_of(row), row)
                check(row)
                self.log_change(request, row, "\n".join(["Restored as shipped.", *difference(before, row.shipped)]))
        except BadPack as error:
            messages.error(request, f"{row} cannot be restored. {error}")
        else:
            messages.success(request, f"{row} is as it was shipped.")
        return redirect(page_of(row))
