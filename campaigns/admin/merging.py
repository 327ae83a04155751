"""Two editors with one form open: neither overwrites the other unawares, and nothing typed is lost."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest

from campaigns.models import ContentVersion

_SEEN = "seen"
_ROW_GONE = (
    "Someone else has removed or replaced a row of this form since you opened it, so nothing was saved. "
    "Open the page again in another tab, and copy your changes there."
)


class MergingForm(forms.ModelForm):  # type: ignore[type-arg]
    """Carries the values that its editor saw. What someone else has changed since is kept, unless both changed it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.contested: list[str] = []
        stored = self.stored() if self.instance.pk else {}
        self.initial = {**self.initial, **stored}
        self.fields[_SEEN] = forms.JSONField(required=False, initial=stored or None, widget=forms.HiddenInput)
        if self.is_bound and stored:
            self._merge(stored)

    def stored(self) -> dict[str, Any]:
        """Each field's value in the database, as JSON can hold it."""
        return {name: value for name, value in self.initial.items() if name in self.fields}

    def _merge(self, stored: dict[str, Any]) -> None:
        try:
            seen = stored | dict(self.fields[_SEEN].clean(self[_SEEN].data) or {})
        except (forms.ValidationError, TypeError, ValueError):
            seen = stored
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        for name in (name for name in stored if seen[name] != stored[name]):
            field, typed = self.fields[name], self[name].data
            if not field.has_changed(seen[name], typed):
                data[self.add_prefix(name)] = field.prepare_value(stored[name])
            elif field.has_changed(stored[name], typed):
                self.contested.append(name)
        # The editor is now told of each clash, so saving again is a choice.
        data[self.add_prefix(_SEEN)] = self.fields[_SEEN].prepare_value(stored)

    def clean(self) -> Any:
        for name in self.contested:
            field = self.fields[name]
            is_row = isinstance(field, forms.ModelChoiceField)
            theirs = getattr(self.instance, name) if is_row else field.prepare_value(self.initial[name])
            change = "emptied this" if theirs in field.empty_values else f"changed this to “{str(theirs).strip()}”"
            self.add_error(name, f"Someone else has {change} since you opened the form. Save again to keep yours.")
        return super().clean()


class Merging:
    """For a model's admin. Its inlines need a `MergingForm` too."""

    form: Any = MergingForm

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)  # type: ignore[misc]
        with transaction.atomic():
            ContentVersion.objects.select_for_update().first()  # saves take turns, and each reads what the last wrote
            return super().changeform_view(request, *args, **kwargs)  # type: ignore[misc]

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        main, inlines = context["adminform"], context["inline_admin_formsets"]
        for part in (main, *inlines):
            part.fieldsets = [*part.fieldsets, (None, {"fields": [_SEEN], "classes": ["hidden"]})]
        if any("id" in errors for inline in inlines for errors in inline.formset.errors):
            main.form.add_error(None, _ROW_GONE)
        return super().render_change_form(request, context, *args, **kwargs)  # type: ignore[misc]
