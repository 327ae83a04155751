"""Importing a module here registers its commands."""

from showdowns.commands import corrections, own, results, showdown
from showdowns.scenarios import commands as scenarios
from showdowns.scenarios.aya import commands as aya
from showdowns.scenarios.damsel import commands as damsel
from showdowns.scenarios.maladum import commands as maladum

__all__ = ["aya", "corrections", "damsel", "maladum", "own", "results", "scenarios", "showdown"]
