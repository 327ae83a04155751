"""Importing a module here registers its commands."""

from showdowns.commands import aya, corrections, damsel, maladum, results, scenarios, showdown

__all__ = ["aya", "corrections", "damsel", "maladum", "results", "scenarios", "showdown"]
