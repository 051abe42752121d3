"""A new worksheet uses the latest edition of the questions. Only a link that names none means the first."""

import re

import pytest

from rulekit import practice
from widgets.app.site.site import Site

SITE = Site()


@pytest.mark.parametrize(
    ("link", "edition"),
    [
        ({}, practice.latest_edition()),
        ({"house": "last-box:no"}, practice.latest_edition()),
        ({"worksheet.seed": "7"}, 1),
        ({"worksheet.seed": "7", "worksheet.edition": "2"}, 2),
    ],
)
def test_the_edition_that_the_teach_page_opens_on(link, edition):
    assert set(re.findall(r">Edition (\d+)<", SITE.html("teach", link))) == {str(edition)}
