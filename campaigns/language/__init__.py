"""The language in which cards say what they do. It is plain Python; the story runner and the engine both run it.

docs/language.md describes it for those who write cards.
"""
