"""Asking a panel as the browser does, and reading its HTML as a person does."""

import html
import re


def words(markup):
    inline = re.sub(r"</?(strong|a|em)\b[^>]*>", "", str(markup))
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def ask(calculator, inputs, house="default"):
    calculator.set_state({"request": {"inputs": inputs, "house": house}})
    return calculator.reply
