import logging

import pytest
from hypothesis import settings

from widgets.pages import panel

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.fixtures", "tests.club"]

SLOW_FIXTURES = {"browser", "club_folder"}
"""A club's book is exported and served once, for the browser tests and the tests of privacy together."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) and not item.get_closest_marker("main_job"):
            item.add_marker(pytest.mark.slow)


class Raise(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


@pytest.fixture(autouse=True)
def a_crash_fails_the_test(request):
    """A panel turns a crash into a refusal for its reader, which a test could take for a rule's."""
    handler = Raise()
    if not request.node.get_closest_marker("crashes"):
        panel.log.addHandler(handler)
    yield
    panel.log.removeHandler(handler)
