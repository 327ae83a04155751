"""The one exception that a game raises at its players."""


class Illegal(Exception):
    """A command that the rules refuse. The message says why, and the state is as it was."""


class AgainstTheRules(Illegal):
    """A refusal that the table may overrule: the command makes sense, but a rule forbids it."""
