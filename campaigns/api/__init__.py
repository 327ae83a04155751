"""The JSON API and its personal tokens. docs/api.md shows how to use it."""
