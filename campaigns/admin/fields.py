"""Lists, mappings and steps as people type them, in place of JSON."""

from typing import Any

from django import forms
from django.db import models
from pydantic import ValidationError

from campaigns.language.steps.base import parse
from campaigns.models.cards import RULE_LISTS
from campaigns.packs import values
from campaigns.packs.checks import STEP_LISTS, step_problems
from campaigns.packs.install import locate
from campaigns.packs.text import BadPack, read_line, read_yaml, write_line, write_yaml


class YamlField(forms.CharField):
    """Several lines of YAML, with errors by line."""

    widget: Any = forms.Textarea(attrs={"rows": 3, "class": "yaml", "spellcheck": "false", "autocapitalize": "off"})

    def prepare_value(self, value: Any) -> Any:
        return value if isinstance(value, str) else self.write(value) if value else ""

    def write(self, value: Any) -> str:
        return write_yaml(value)

    def read(self, text: str) -> Any:
        return read_yaml(text)

    def check(self, written: Any) -> Any:
        raise NotImplementedError

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.check(self.read(text))
        except BadPack as error:
            raise forms.ValidationError(error.lines) from None
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return (self.clean(data) or None) != (initial or None)
        except forms.ValidationError:
            return bool(data)


class ColumnField(YamlField):
    def __init__(self, column: "models.Field[Any, Any]") -> None:
        label = str(column.verbose_name).capitalize()
        super().__init__(label=label, help_text=column.help_text, required=not column.blank, strip=False)
        self.column = column

    def check(self, written: Any) -> Any:
        return self.column.get_default() if written is None else values.clean(self.column, written)


class LineField(ColumnField):
    """A short list or mapping without its brackets: `top: red, left: blue`."""

    widget = forms.TextInput(attrs={"class": "vTextField wide", "autocapitalize": "off"})

    def write(self, value: Any) -> str:
        return write_line(value)

    def read(self, text: str) -> Any:
        return read_line(text, type(self.column.get_default()))


class StepsField(ColumnField):
    def check(self, written: Any) -> Any:
        try:
            (RULE_LISTS[self.column.name].validate_python if self.column.name in RULE_LISTS else parse)(written or [])
        except ValidationError as error:
            raise BadPack(*((locate(written, path), text) for path, text in step_problems(error))) from None
        return super().check(written)


def field_for(column: "models.Field[Any, Any]") -> forms.Field:
    if column.name in (*STEP_LISTS, *RULE_LISTS):
        return StepsField(column)
    return LineField(column) if values.is_short(column) else ColumnField(column)
