"""Steps, and the verbs that both runners play. Importing a module that defines a verb adds it to the vocabulary."""

from campaigns.language.steps import control, injuries, rolls, sheet, table_talk, use

__all__ = ["control", "injuries", "rolls", "sheet", "table_talk", "use"]
