"""YAML in and out: read with line numbers and within limits, written as a person would write it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from campaigns.language.steps.control import Choose
from campaigns.ledger.errors import Refused

MAX_DEPTH = 50
MAX_VALUES = 200_000
_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep."

# A mapping as a card would print it: "+1 evasion, 2 bone" or "head 2".
_COUNT_FIRST = re.compile(r"(?<![^,{]) *([+-]?\d+) +([^,:{}]+)(?![^,}])")
_COUNT_LAST = re.compile(r"(?<![^,{])([^,:{}]*[^,:{} ]) +([+-]?\d+) *(?![^,}])")
_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else ""]))


class BadPack(Refused):
    """Card data that cannot be used, with each problem and where it stands."""

    def __init__(self, *problems: tuple[Place, str]) -> None:
        self.problems = problems
        self.lines = [f"{place}: {text}".removeprefix(": ") for place, text in problems]
        self.lines = [line[0].upper() + line[1:] if line.startswith("line ") else line for line in self.lines]
        super().__init__("\n".join(self.lines))


class Placed(dict[Any, Any]):
    """A mapping that remembers where it and each of its keys were written."""

    place = Place()
    places: dict[Any, Place] = {}


def place_of(value: object, key: object = None) -> Place:
    return value.places.get(key, value.place) if isinstance(value, Placed) else Place()


class _Loader(_Base):  # type: ignore[misc]
    file = ""

    def placed(self, node: yaml.MappingNode) -> Iterator[Placed]:
        mapping = Placed()
        yield mapping
        mapping.place, mapping.places = Place(self.file, node.start_mark.line + 1), {}
        for key, _ in node.value:
            place = Place(self.file, key.start_mark.line + 1)
            if not isinstance(key, yaml.ScalarNode):
                raise BadPack((place, "A key must be a word."))
            if key.value in mapping.places:
                raise BadPack((place, f"“{key.value}” is given twice."))
            mapping.places[key.value] = place
            if key.value != "<<":
                key.tag = "tag:yaml.org,2002:str"  # or a choice's Yes and No would be true and false
        mapping.update(self.construct_mapping(node))


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.placed)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_scalar)


def read_yaml(text: str, file: str = "") -> Any:
    try:
        _check_size(text, file)
        loader = _Loader(text)
        loader.file = file
        return loader.get_single_data()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        too_deep = "nesting depth" in str(error.problem)  # newer parsers have a limit of their own
        raise BadPack(
            (Place(file, line), _TOO_DEEP if too_deep else f"This is not valid YAML: {error.problem}.")
        ) from None
    except (yaml.YAMLError, ValueError, LookupError, TypeError):  # PyYAML lets Python's own errors through
        raise BadPack(
            (Place(file), "This is not valid YAML: it holds a character or value that YAML cannot.")
        ) from None


def _check_size(text: str, file: str) -> None:
    """Measure the document as it would be with every alias written out, without building it."""
    anchored: dict[str | None, tuple[float, int]] = {}
    open_nodes: list[list[Any]] = [[None, 0, 0]]  # anchor, the count when it opened, the depth of its contents
    count: float = 0
    for event in yaml.parse(text, _Base):
        depth, place = 0, Place(file, event.start_mark.line + 1 if event.start_mark else 0)
        if isinstance(event, yaml.CollectionStartEvent):
            anchored.pop(event.anchor, None)
            open_nodes.append([event.anchor, count, 0])
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, inner = open_nodes.pop()
            depth = inner + 1
            anchored[anchor] = (count - start, depth)
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = (1 + len(event.value) // 100, 0)
            count += anchored[event.anchor][0]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise BadPack((place, f"*{event.anchor} refers to nothing, or to what holds it."))
            size, depth = anchored[event.anchor]
            count += size
        open_nodes[-1][2] = max(open_nodes[-1][2], depth)
        if len(open_nodes) - 1 + depth > MAX_DEPTH:
            raise BadPack((place, _TOO_DEEP))
        if count > MAX_VALUES:
            raise BadPack((Place(file), f"This unpacks to more than {MAX_VALUES:,} values."))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):  # PostgreSQL reorders keys, and a step reads best with its verb first
            data = Choose.in_order(data) if data.get("do") == "choose" else data
            data = dict(sorted(data.items(), key=lambda item: item[0] not in ("do", "when")))
            if data.get("do") == "choose":
                data.pop("order", None)  # YAML keeps the order by itself
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(str(data)) <= 110
        return node


def write_yaml(data: Any, *, spread: bool = True) -> str:
    """Short collections stay on one line. With `spread`, the outermost has a line for each item."""
    node = _Dumper(None, sort_keys=False).represent_data(data)  # type: ignore[arg-type]
    if spread and isinstance(node, yaml.CollectionNode):
        node.flow_style = False
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=math.inf)
    return text.removesuffix("...\n")


def write_line(data: list[Any] | dict[str, Any]) -> str:
    """A list or a mapping without its outer brackets, as a form shows it: `top: red, left: blue`."""
    text: str = yaml.safe_dump(data, default_flow_style=True, sort_keys=False, allow_unicode=True, width=math.inf)
    return text.strip()[1:-1]


def read_line(text: str, kind: type) -> Any:
    opening, closing = "{}" if kind is dict else "[]"
    text = text.strip()
    if kind is dict:
        text = _COUNT_LAST.sub(r"\1: \2", _COUNT_FIRST.sub(r"\2: \1", text.replace("−", "-")))
        text = re.sub(r":(?=\S)", ": ", text)
    return read_yaml(text if text.startswith(opening) else opening + text + closing)
