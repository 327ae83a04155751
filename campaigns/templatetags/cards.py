"""Cards that can be tapped to read, and totals that open to their sources. Both open in the page's one dialog."""

import json
from functools import lru_cache

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from campaigns.language.evaluator import Evaluator
from campaigns.language.totals import Total
from campaigns.language.words import label, signed
from campaigns.models import HIT_LOCATIONS, Card
from campaigns.templatetags.components import do, here

register = template.Library()


@register.filter
def reminder(card: Card) -> str:
    """What a card does, as one paragraph."""
    return " ".join(card.does.sentences)


@register.simple_tag(takes_context=True)
def card_link(context: Context, card: object, text: str = "") -> SafeString:
    """A card's name, which opens the card. `card` may be a card or only its name."""
    if "settlement" not in context or not hasattr(context["subject"], "member"):
        return format_html("{}", text or card)
    return _card_link(here(context, "card"), str(card), getattr(card, "kind", ""), text)


@lru_cache(maxsize=4096)
def _card_link(page: str, name: str, kind: str, text: str) -> SafeString:
    address = f"{page}?{urlencode({'name': name} | ({'kind': kind} if kind else {}))}"
    return format_html('<a class="card-link" href="{}" data-read>{}</a>', address, text or name)


@register.simple_tag(takes_context=True)
def card_links(context: Context, cards: list[object], between: str = " · ") -> SafeString:
    return format_html_join(between, "{}", ((card_link(context, card),) for card in cards))


@register.simple_tag
@lru_cache(maxsize=4096)
def total(number: Total, caption: str = "", suffix: str = "") -> SafeString:
    """A total, under its caption if it has one. A star says that held cards could change it and are not counted."""
    shown = f"{number.value}{suffix}".replace("-", "−")
    sources = [(source.name, signed(source.amount)) for source in number.sources]
    opened = {"title": f"{label(number.name).capitalize()} {shown}", "sources": sources, "left_out": number.left_out}
    return format_html(
        '<button type="button" class="total" title="{}" data-total="{}">{}<b>{}{}</b></button>',
        number,
        json.dumps(opened, ensure_ascii=False),
        format_html("<small>{}</small>", caption) if caption else "",
        shown,
        format_html('<sup role="img" aria-label="{}">*</sup>', "something is left out") if number.left_out else "",
    )


@register.simple_tag
def armor_totals(view: Evaluator) -> SafeString:
    cells = ((total(view.total(f"{location}_armor"), location),) for location in HIT_LOCATIONS)
    return format_html('<div class="totals">{}</div>', format_html_join("", "{}", cells))


@register.simple_tag(takes_context=True)
def chip(context: Context, thing: object, remove_command: str = "", /, **arguments: object) -> SafeString:
    """A name with a way to remove it. A card's name opens the card."""
    remove = ""
    if remove_command and context["subject"].member.can_play:
        action = do(context, remove_command, **arguments)
        remove = format_html('<button type="button" aria-label="Remove {}" {}>×</button>', thing, action)
    name = card_link(context, thing) if isinstance(thing, Card) else format_html("<span>{}</span>", thing)
    return format_html('<li class="chip">{}{}</li>', name, remove)
