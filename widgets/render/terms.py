"""Marks glossary terms in HTML, so that they show their meaning on hover, focus or tap."""

import re
from functools import cache

from markupsafe import Markup

from rulekit import book

# Inside these a tooltip would be in the way, or would nest one control in another.
_SKIP = re.compile(
    r"<(a|button|summary|h[1-4]|dt|math|svg|table|code|aside|span|script|style|pre|textarea|option)\b.*?</\1>"
    r"|(?P<opening><(?P<tag>p|dd)\b[^>]* data-(?:if|unless)=[^>]*>)(?P<wording>.*?</(?P=tag)>)|<[^>]*>",
    re.DOTALL,
)


@cache
def _terms() -> tuple[re.Pattern[str], dict[str, book.Term]]:
    """Box labels match only as written, so that SO is marked and "so" is not."""
    forms = {form: term for term in book.glossary() for form in (term.name, *term.forms)}
    del forms["2X"]  # in nearly every rule, and explained on the home page
    forms |= {form.capitalize(): term for form, term in forms.items() if form.islower() and form[0].isalpha()}
    longest_first = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.compile(rf"(?<![\w&#-])(?:{longest_first})(?![\w-])"), forms


def mark_terms(html: str, seen: set[str]) -> Markup:
    """Marks each term that is not yet in `seen`, once, and adds it."""
    pattern, forms = _terms()

    def mark(match: re.Match[str]) -> str:
        term = forms[match[0]]
        if term.name in seen:
            return match[0]
        seen.add(term.name)
        return Markup('<span class="term" tabindex="0" data-tip="{}: {}">{}</span>').format(
            term.name[0].upper() + term.name[1:], term.meaning, match[0]
        )

    parts, done = [], 0
    for skipped in _SKIP.finditer(html):
        parts.append(pattern.sub(mark, str(html)[done : skipped.start()]))
        if skipped["wording"]:  # it may be hidden, so the text after it must explain its terms again
            parts += [skipped["opening"], mark_terms(skipped["wording"], set(seen))]
        else:
            parts.append(skipped[0])
        done = skipped.end()
    return Markup("".join([*parts, pattern.sub(mark, str(html)[done:])]))
