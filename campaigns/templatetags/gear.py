"""Gear cards and grids, drawn as on the table."""

from collections.abc import Container
from functools import lru_cache
from urllib.parse import quote, urlencode

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.language.cards import CardRules
from campaigns.language.evaluator import Evaluator
from campaigns.language.words import ARMORED, COLOURS
from campaigns.models import GRID_SIZE, Card
from campaigns.templatetags.components import do, here

register = template.Library()

_PLAIN_TO_SEE = ("armor", "set", "weapon", "melee", "item")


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


@register.simple_tag(takes_context=True)
def make_address(context: Context, name: str, wearer: str | None = None) -> SafeString:
    """Of the page that pays for a piece of gear."""
    return _make_address(here(context, "make"), name, wearer)


@lru_cache(maxsize=1024)
def _make_address(page: str, name: str, wearer: str | None) -> SafeString:
    return format_html("{}?{}", page, urlencode({"card": name} | ({"for": wearer} if wearer else {}), quote_via=quote))


def _half_squares(card: Card | CardRules, linked: Container[str] = ()) -> SafeString:
    """Each carries its colour's initial, for those who cannot tell the colours apart."""
    edges = (
        (edge, colour, " linked" if edge in linked else "", f"{colour} affinity, {edge}", colour[0].upper())
        for edge, colour in card.affinities.items()
        if colour in COLOURS
    )
    return format_html_join("", '<i class="edge {}-edge {}{}" role="img" aria-label="{}">{}</i>', edges)


@register.simple_tag
def affinities(card: Card) -> SafeString:
    """A thumbnail of the card, with only its half squares."""
    return format_html('<span class="thumbnail">{}</span>', _half_squares(card))


def _badges(card: CardRules) -> SafeString:
    weapon = format_html('<b class="weapon">{} · {}+ · {}</b>', *card.weapon) if card.weapon else ""
    is_even = len(card.armor) == len(ARMORED) and len(set(card.armor.values())) == 1
    armor = [("all", max(card.armor.values()))] if is_even else list(card.armor.items())
    shields = format_html_join("", '<span class="shield"><b>{1}</b> {0}</span>', armor)
    return format_html("{}{}", weapon, shields)


def _bonus(card: CardRules, is_met: bool) -> SafeString | str:
    """What its bonus needs: round pips on its own edges, and square ones anywhere in the grid."""
    pips = [
        (kind, colour, colour[0].upper())
        for kind, needs in card.bonus_needs.items()
        for colour, count in needs.items()
        for _ in range(min(count, 9))
    ]
    return (
        format_html(
            '<span class="needs{}" role="img" aria-label="{}">{}{}</span>',
            *(" met" * is_met, "bonus met" if is_met else "bonus not met", "✦" * is_met),
            format_html_join("", '<i class="{} {}">{}</i>', pips),
        )
        if pips
        else ""
    )


@register.simple_tag
def gear_face(card: Card | CardRules, linked: Container[str] = (), has_bonus: bool = False) -> SafeString:
    does = card.does if isinstance(card, Card) else card
    return format_html(
        '<span class="name">{}</span><span class="badges">{}</span><small>{}</small>{}{}',
        does,
        _badges(does),
        ", ".join(does.rules or [word for word in does.keywords if word not in _PLAIN_TO_SEE]),
        _bonus(does, has_bonus),
        _half_squares(does, linked),
    )


@register.simple_tag(takes_context=True)
def gear_grid(
    context: Context, view: Evaluator, address: str, selected: int | None = None, in_place: bool = False
) -> SafeString:
    """The nine slots, each a link that selects it. Once a card is selected, each other slot moves it there.

    With `in_place` the page changes without loading anew.
    """
    moving = view.hand.grid.get(selected) if selected is not None and context["subject"].member.can_play else None
    cells = []
    for slot in range(GRID_SIZE):
        if card := view.hand.grid.get(slot):
            face = gear_face(card, view.hand.links(slot, prismatic=view.is_("prismatic")), view.bonus_is_met(slot))
        else:
            face = format_html('<small>+<span class="unseen"> empty slot {}</span></small>', slot + 1)
        style = "gear" if card else "gear vacant"
        if moving and slot != selected:
            swap = do(context, "grid.swap", survivor=view.survivor.key, slot=selected, other=slot)
            button = '<button class="{}" data-next="{}" {}><span class="unseen">Move {} to slot {}: </span>{}</button>'
            cells.append(format_html(button, style, address, swap, moving, slot + 1, face))
        else:
            link = address if slot == selected else f"{address}?slot={slot}"
            swap = format_html(' hx-get="{}" hx-swap="morph" hx-replace-url="true"' * in_place, link)
            current = str(slot == selected).lower()
            cells.append(
                format_html('<a class="{}" href="{}" aria-current="{}"{}>{}</a>', style, link, current, swap, face)
            )
    return format_html('<div class="gear-grid">{}</div>', format_html_join("", "{}", zip(cells)))
