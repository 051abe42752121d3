"""The one error that the rules raise."""


class RuleError(ValueError):
    """What every function raises for an illegal input. Its `rule` is the id of the rule that refuses.

    Its message is in a player's words.
    """

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def quoted(value: object) -> str:
    """A reader's value, short enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a number that large"
    text = str(value)
    return f"“{text[:30]}…”" if len(text) > 30 else f"“{text}”"
