"""The roster's table. Its rows are built in Python, since it has hundreds of cells."""

from html import escape

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from campaigns.language.words import label
from campaigns.models import Survivor
from campaigns.rules import party
from campaigns.templatetags.components import here
from campaigns.views import fields, glances

register = template.Library()

_NUMBERS = {name: heading for name, heading in glances.COLUMNS.items() if name != "weapon_proficiency"}
_NOTE_LENGTH = 120


@register.simple_tag(takes_context=True)
def sort_heading(context: Context, name: str, text: str) -> SafeString:
    """A column's heading, which sorts by it: names upwards and numbers downwards, and the other way if tapped again."""
    request, is_current = context["request"], name == context["sort"]
    query = {key: value for key, value in request.GET.items() if key in ("q", "show")} | {"sort": name}
    query |= {"order": "reversed"} if is_current and not context["is_reversed"] else {}
    direction = "none" if not is_current else "descending" if bool(name) != context["is_reversed"] else "ascending"
    link = '<th scope="col" aria-sort="{0}"><a href="{1}" hx-get="{1}" title="Sort by {2}">{3}</a></th>'
    return format_html(link, direction, f"{request.path}?{urlencode(query)}", label(name) or "name", text)


def _tags(survivor: Survivor) -> str:
    if survivor.alive:
        going = "departing" if survivor.departing else "must depart" if survivor.must_depart else ""
        tags = [("tag accent", going), ("tag", party.why_not_depart(survivor))]
    else:
        tags = [("tag", "† " * survivor.counts_as_death + (survivor.cause_of_death or "dead"))]
    tags += [("tag", title) for title in fields.titles(survivor)]
    return "".join(f' <span class="{style}">{escape(text)}</span>' for style, text in tags if text)


def _row(survivor: Survivor, address: str) -> str:
    numbers = "".join(f'<td data-as="{as_}">{getattr(survivor, name)}</td>' for name, as_ in _NUMBERS.items())
    cards = " · ".join(card.name for card in survivor.traits)
    notes = survivor.notes[:_NOTE_LENGTH] + "…" * (len(survivor.notes) > _NOTE_LENGTH)
    notes = notes and f"<i>{escape(notes)}</i>"
    key = escape(survivor.key)
    return (
        f'<tr id="s-{key}"><th scope="row"><a class="name" href="{address}{key}/">{escape(str(survivor))}</a>'
        f" <small>{survivor.sex}</small>{_tags(survivor)}</th>{numbers}"
        f'<td class="weapon">{escape(glances.proficiency(survivor))}</td>'
        f'<td class="words">{escape(cards)}{notes}</td></tr>'
    )


@register.simple_tag(takes_context=True)
def roster_rows(context: Context, survivors: list[Survivor]) -> SafeString:
    address = here(context, "roster")
    return SafeString("".join(_row(survivor, address) for survivor in survivors))
