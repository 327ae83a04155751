"""Campaigns in and out. docs/import-export.md describes the campaign file."""

from campaigns.exchange.dumping import dump
from campaigns.exchange.layout import add_section
from campaigns.exchange.loading import load

__all__ = ["add_section", "dump", "load"]
