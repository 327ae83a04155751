"""Gear cards and grids, drawn as on the table."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.language.cards import CardRules
from campaigns.language.evaluator import Evaluator
from campaigns.language.words import COLOURS
from campaigns.models import GRID_SIZE, Card

register = template.Library()


@register.filter
def numbers(card: Card | CardRules) -> str:
    """Such as "2 / 6+ / 3" or "head 3"."""
    does = card.does if isinstance(card, Card) else card
    parts = ["{} / {}+ / {}".format(*does.weapon)] if does.weapon else []
    return " · ".join([*parts, *(f"{location} {points}" for location, points in does.armor.items())])


@register.filter
def details(card: Card) -> str:
    """Its numbers, its named rules, and the modifiers that always hold."""
    always = [effect for each in card.does.modifiers if not (each.proviso or each.to) for effect in each.effects()]
    return " · ".join(filter(None, [numbers(card), *card.rules, *always]))


@register.filter
def bonus_needs(card: Card) -> str:
    where = {"puzzle": "on its edges", "complete": "anywhere"}
    return ", ".join(
        f"{count} {colour} {where[kind]}" for kind in where for colour, count in card.bonus_needs.get(kind, {}).items()
    )


@register.simple_tag
def gear_face(card: Card | CardRules, linked: dict[str, str] | None = None, has_bonus: bool = False) -> SafeString:
    """A card with its half squares. Each square carries its colour's initial, for those who cannot tell them apart."""
    edges = (
        (edge, colour, " linked" if edge in (linked or {}) else "", f"{colour} affinity, {edge}", colour[0].upper())
        for edge, colour in card.affinities.items()
        if colour in COLOURS
    )
    squares = format_html_join("", '<i class="edge {}-edge {}{}" role="img" aria-label="{}">{}</i>', edges)
    bonus = format_html('<small class="accent">{}</small>', "✦ bonus") if has_bonus else ""
    return format_html('<span class="name">{}</span><small>{}</small>{}{}', card, numbers(card), bonus, squares)


@register.simple_tag
def gear_grid(view: Evaluator, address: str, selected: int | None = None, in_place: bool = False) -> SafeString:
    """The nine slots, each a link that selects it. With `in_place` the page changes without loading anew."""
    cells = []
    for slot in range(GRID_SIZE):
        card = view.hand.grid.get(slot)
        face = (
            gear_face(card, view.hand.links(slot, prismatic=view.is_("prismatic")), view.bonus_is_met(slot))
            if card
            else ""
        )
        link = address if slot == selected else f"{address}?slot={slot}"
        swap = format_html(' hx-get="{}" hx-swap="morph" hx-replace-url="true"', link) if in_place else ""
        empty = "" if card else format_html('<small>+<span class="unseen"> empty slot {}</span></small>', slot + 1)
        cells.append(("gear" if card else "gear vacant", link, str(slot == selected).lower(), swap, face, empty))
    links = format_html_join("", '<a class="{}" href="{}" aria-current="{}"{}>{}{}</a>', cells)
    return format_html('<div class="gear-grid">{}</div>', links)
