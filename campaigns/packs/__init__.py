"""Card sets as YAML: a folder for each box, whose files' sections are merged. docs/cards.md has the format."""

from campaigns.packs.loader import add_folder, load_shipped
from campaigns.packs.sections import Section, Shape, add_section

__all__ = ["Section", "Shape", "add_folder", "add_section", "load_shipped"]
