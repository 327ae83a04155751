"""Importing a module here registers its commands."""

from showdowns.commands import corrections, showdown

__all__ = ["corrections", "showdown"]
