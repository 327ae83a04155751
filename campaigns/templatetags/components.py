"""The page components. They are built in Python, because a template include for each cell is slow."""

import json
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import urlsplit

import segno
from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaigns.language import words
from campaigns.ledger.models import new_token
from campaigns.ledger.registry import COMMANDS
from campaigns.rules import calcification
from campaigns.views import slots

register = template.Library()
register.filter("signed", words.signed)
register.filter("label", words.label)
register.filter("amounts", words.amounts)
register.filter("listed", words.listed)
register.simple_tag(lru_cache(static), name="static")  # Django's own tag works each address out anew

_reverse = lru_cache(maxsize=4096)(lambda name, *args: reverse(name, args=args))
_to_json = json.JSONEncoder(default=str, ensure_ascii=False, separators=(",", ":")).encode


@register.simple_tag(takes_context=True)
def do(context: Context, command: str, /, **arguments: Any) -> SafeString:
    """The attributes that make an element perform a command: a button when pressed, a form when submitted, and any
    other control when changed, with its value as `value` and the value that it showed as `seen`."""
    subject = context["subject"]
    if not subject.member.is_at_least(COMMANDS[command].role):
        return mark_safe("disabled data-locked")
    address, kind = _reverse("do", subject.pk, command), " data-answer" if COMMANDS[command].answers else ""
    return SafeString(f'data-do="{address}" data-args="{escape(_to_json(arguments))}"{kind}')


@register.simple_tag
def once() -> SafeString:
    """Tells this drawing of a plain form from any other, for `receipts.once`."""
    return format_html('<input type="hidden" name="once" value="{}">', new_token())


@register.simple_tag(takes_context=True)
def here(context: Context, name: str, *args: Any) -> str:
    """The address of one of this group's pages."""
    return str(_reverse(name, context["subject"].pk, *args))


@register.simple_tag(takes_context=True)
def more_menu(context: Context) -> SafeString:
    """Drawn once, for both the phone's menu and the laptop's side bar."""
    subject = context["subject"]
    with context.push(pieces=slots.menu.pieces(subject), buries_gear=calcification.is_in_play(subject)):
        return context.template.engine.get_template("campaigns/more.html").render(context)  # type: ignore[union-attr]


@register.simple_tag
@lru_cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name)


@register.simple_tag(takes_context=True)
def nav_link(context: Context, name: str, text: str, symbol: str = "") -> SafeString:
    address, path = here(context, name), context["request"].path
    return _nav_link(address, text, symbol, path == address or (name != "front" and path.startswith(address)))


@lru_cache(maxsize=1024)
def _nav_link(address: str, text: str, symbol: str, is_current: bool) -> SafeString:
    current = mark_safe(' aria-current="page"') if is_current else ""
    return format_html('<a href="{}"{}>{}<span>{}</span></a>', address, current, icon(symbol) if symbol else "", text)


@register.simple_tag(takes_context=True)
def counter(context: Context, name: str, value: int, command: str, /, **arguments: Any) -> SafeString:
    """− value +. Each tap sends `by`, so taps on two phones add up."""
    name, shown = conditional_escape(name), escape(str(value).replace("-", "−"))
    less, more = (do(context, command, by=by, **arguments) for by in (-1, 1))
    return SafeString(
        f'<span class="counter" role="group" aria-label="{name}">'
        f'<button type="button" aria-label="{name} minus 1" {less}>−</button><b>{shown}</b>'
        f'<button type="button" aria-label="{name} plus 1" {more}>+</button></span>'
    )


@register.simple_tag(takes_context=True)
def track(context: Context, name: str, value: int, length: int, marks: Any, command: str, /, **arguments: Any) -> str:
    """A row of tick boxes, with heavy ones at `marks`. Tapping the last ticked box clears it."""
    boxes = (
        (
            "mark" if box in (marks or ()) else "",
            name,
            box,
            str(box <= value).lower(),
            do(context, command, value=box - (box == value), seen=value, **arguments),
        )
        for box in range(1, length + 1)
    )
    buttons = format_html_join(
        "", '<button type="button" class="{}" aria-label="{} {}" aria-pressed="{}" {}></button>', boxes
    )
    return format_html('<div class="track" role="group" aria-label="{}">{}</div>', name, buttons)


@register.simple_tag
def figures(numbers: dict[str, int] | None = None, /, **named: int) -> SafeString:
    """A strip of small labelled numbers."""
    cells = "".join(_figure(name, str(value)) for name, value in (numbers or named).items())
    return SafeString(f'<span class="figures">{cells}</span>')


@lru_cache(maxsize=1024)
def _figure(name: str, value: str) -> SafeString:
    """A roster has hundreds of these, and few of them differ."""
    return format_html("<span><small>{}</small>{}</span>", name, value)


@register.simple_tag(takes_context=True)
def tick(context: Context, text: str, checked: bool, command: str, /, **arguments: Any) -> SafeString:
    """A tick box that saves itself, as `value`."""
    box = f'<input type="checkbox" {do(context, command, **arguments)}{" checked" if checked else ""}>'
    return SafeString(f'<label class="tick">{box}<span>{conditional_escape(text)}</span></label>')


@register.simple_tag
def options(things: Iterable[object], field: str = "") -> SafeString:
    """The options of a select, which are their own values: the things themselves, or one field of each."""
    texts = (getattr(thing, field) if field else thing for thing in things)
    return SafeString("".join(f"<option>{escape(str(text))}</option>" for text in texts))


@register.simple_tag(takes_context=True)
def picker(
    context: Context,
    text: str,
    kinds: str,
    name: str = "card",
    submit: bool = True,
    value: str = "",
    required: bool = True,
) -> SafeString:
    """A type-ahead box for a form. `kinds` are kinds of card, or `event`, with commas between."""
    return format_html(
        '<div class="picker"{submit}><input name="{name}" value="{value}" aria-label="{text}" placeholder="{text}" '
        'maxlength="100" autocomplete="off"{required} hx-get="{url}?kinds={kinds}&amp;field={name}" '
        'hx-trigger="input delay:120ms, focus" hx-sync="this:queue last" hx-target="next .suggestions" '
        'hx-swap="innerHTML"><div class="suggestions" data-local></div></div>',
        submit=mark_safe(" data-submit") if submit else "",
        required=" required" if required else "",
        url=here(context, "suggest"),
        text=text,
        name=name,
        kinds=kinds,
        value=value,
    )


@register.simple_block_tag(takes_context=True)
def search_form(context: Context, content: str, text: str) -> SafeString:
    """A box that filters its page as one types, as `?q=`. The block holds the form's other fields."""
    return format_html(
        '<form class="filters" role="search" hx-get="{path}" hx-trigger="input delay:200ms, submit" hx-swap="morph" '
        'hx-replace-url="true"><input id="search" type="search" name="q" value="{search}" placeholder="{text}" '
        'aria-label="{text}">{content}</form>',
        path=context["request"].path,
        search=context["search"],
        text=text,
        content=content,
    )


@register.simple_tag(takes_context=True)
def dice(context: Context, command: str, /, **arguments: Any) -> SafeString:
    """The dice prompt: one tap for the face of a real d10, sent as `face`, or one to let the app roll."""
    faces = ((face, do(context, command, face=face, **arguments), face) for face in range(1, 11))
    return format_html(
        '<div class="dice" role="group" aria-label="The die that you rolled">{}'
        '<button type="button" class="primary" {}>Roll for me</button></div>',
        format_html_join("", '<button type="button" aria-label="Rolled {}" {}>{}</button>', faces),
        do(context, command, **arguments),
    )


@register.simple_tag(takes_context=True)
def share_link(context: Context, path: str, name: str) -> SafeString:
    """A link to hand to friends, as text and as a QR code."""
    address = context["request"].build_absolute_uri(path)
    code = segno.make(address, micro=False).svg_data_uri(scale=5, light="#fff")
    is_local = urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")
    warning = "This link works only on this computer. For phones, serve with --lan and open the address that it prints."
    return format_html(
        '<div class="share"><img src="{}" alt="QR code of the {}"><input readonly aria-label="{}" value="{}">{}</div>',
        *(code, name, name.capitalize(), address, format_html('<p class="note">{}</p>', warning) if is_local else ""),
    )
