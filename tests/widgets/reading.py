"""Asking a panel as the browser does, and reading its HTML as a person does."""

import html
import json
import re


def words(markup):
    unmarked = re.sub(r'<span class="term"[^>]*>(.*?)</span>', r"\1", str(markup))
    inline = re.sub(r"</?(strong|a|em)\b[^>]*>", "", unmarked)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def given(framed):
    """What a panel's script starts from."""
    return json.loads(re.search("data-given='(.*?)'", framed)[1])


def ask(calculator, inputs, house="default"):
    return calculator.reply({"inputs": inputs, "house": house})


def statement(place, reading=""):
    """A rule's statement under one house rule's reading, though a picture may cut it in two."""
    shown = [
        each
        for each in place.select(".statement")
        if each.get("data-if", reading) == reading and reading not in each.get("data-unless", "").split()
    ]
    return " ".join(" ".join(each.text.strip().removesuffix("ruling") for each in shown).split())
