"""Whatever a pack accepts is read by code that plays or shows it. What each does is tested in `tests/cards`."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from campaigns.language import terms
from campaigns.language.modifiers import Modifier
from campaigns.language.moments import MOMENTS
from campaigns.language.steps.base import VOCABULARY
from campaigns.language.tables import Rider
from campaigns.language.triggers import Action, Trigger
from campaigns.packs.sections import SECTIONS, SET

ROOT = Path(__file__).parents[2]
# These only declare, check, carry or translate keys.
CARRIERS = {"migrations", "admin", "api", "exchange", "packs", "version1", "terms.py", "moments.py"}


def files(folder, suffix):
    return [path for path in (ROOT / folder).rglob(f"*{suffix}") if CARRIERS.isdisjoint(path.relative_to(ROOT).parts)]


@cache
def nodes():
    paths = [*files("campaigns", ".py"), *files("showdowns", ".py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@cache
def attributes():
    shown = re.findall(r"\.(\w+)", " ".join(path.read_text("utf-8") for path in files("templates", ".html")))
    return {node.attr.removesuffix("_id") for node in nodes() if isinstance(node, ast.Attribute)} | set(shown)


@cache
def texts():
    return {node.value for node in nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def is_asked_for(word):
    """Whole, or as the code builds it: `f"gains_{what}"` or `f"{location}_armor"`."""
    first, _, rest = word.partition("_")
    return word in texts() or f"{first}_" in texts() or f"_{rest}" in texts()


def columns(shape):
    return [*shape.keys, *(key for child in shape.children.values() for key in columns(child))]


@pytest.mark.parametrize("name", ["set", *SECTIONS])
def test_every_column_is_read(name):
    keys = columns(SECTIONS[name].shape if name in SECTIONS else SET)
    assert [key for key in keys if key not in attributes() | texts()] == []


def test_every_key_of_a_rule_or_a_step_is_read():
    models = [Modifier, Trigger, Action, Rider, *VOCABULARY.values()]
    unread = [(each.__name__, key) for each in models for key in each.model_fields if key not in attributes()]
    assert unread == [("Choose", "order")]  # its validator sorts the options by it


def test_every_total_ban_permission_and_moment_is_asked_for():
    words = [*terms.TOTALS, *terms.DEEDS, *terms.PERMISSIONS, *terms.IMMUNITIES, *MOMENTS]
    assert [word for word in words if not is_asked_for(word)] == []
