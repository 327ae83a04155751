"""A survivor's armor at a glance. A shared screen has two dozen locations, which a template would be slow to draw."""

from html import escape
from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from campaigns.templatetags.components import do
from showdowns.views.figures import Figure

register = template.Library()


@register.simple_tag(takes_context=True)
def armor_line(context: Context, figure: Figure) -> SafeString:
    """Where the page `takes_hits`, each location is a button that deals the damage chosen in #per-hit."""
    if context.get("takes_hits"):
        cells = [_button(context, figure, location) for location in figure.locations]
    else:
        cells = [f"<div>{_face(location)}</div>" for location in figure.locations]
    return SafeString(f'<div class="armor-line">{"".join(cells)}</div>')


def _face(location: dict[str, Any]) -> str:
    boxes = (
        f'<i class="{box["name"]} filled" role="img" aria-label="{box["name"]} injury"></i>'
        if box["filled"]
        else f'<i class="{box["name"]}"></i>'
        for box in location["boxes"]
    )
    caption = "insanity" if location["name"] == "brain" else location["name"]
    return f"<small>{caption}</small><b>{location['points']:d}</b>{''.join(boxes)}"


def _button(context: Context, figure: Figure, location: dict[str, Any]) -> str:
    hit = do(context, "showdown.effect", do="damage", target=figure.key, location=location["name"])
    name = f'<span class="unseen">Hit {escape(figure.name)}: {"brain, " * (location["name"] == "brain")}</span>'
    return f'<button data-include="per-hit" {hit}>{name}{_face(location)}</button>'
