"""A row of the quick hand. A page has dozens, so they are built in Python."""

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.language.words import NUMBERS
from campaigns.models import Survivor
from campaigns.templatetags.components import do

register = template.Library()


@register.simple_tag(takes_context=True)
def hand_row(context: Context, run: str, who: str, name: object, survivor: Survivor | None = None) -> SafeString:
    """Every number is there, and the style sheet shows the one that is picked."""
    numbers = ((what, getattr(survivor, what)) for what in NUMBERS if survivor)
    less, more = (do(context, "hand.change", run=run, who=who, by=by) for by in (-1, 1))
    return format_html(
        '<li><span class="{style}">{name}</span><span class="stepper" role="group" aria-label="{name}">'
        '<button aria-label="{name}: less" data-include="what-{run}" {less}>−</button><b>{numbers}</b>'
        '<button aria-label="{name}: more" data-include="what-{run}" {more}>+</button></span></li>',
        style="name" if survivor else "",
        name=str(name),
        run=run,
        less=less,
        more=more,
        numbers=format_html_join("", '<span data-number="{}">{}</span>', numbers),
    )
