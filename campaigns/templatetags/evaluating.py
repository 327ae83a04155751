"""Totals for a template that is given a survivor and not their evaluator."""

from django import template

from campaigns.language.totals import Total
from campaigns.language.words import ATTRIBUTES
from campaigns.models import Survivor
from campaigns.views import slots

register = template.Library()


@register.filter
def attribute_totals(survivor: Survivor) -> list[Total]:
    view = slots.evaluate(survivor)
    return [view.total(name) for name in ATTRIBUTES]
