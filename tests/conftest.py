import gc

import pytest
from hypothesis import HealthCheck, settings

from game.engine.rules import RULE_SETS

# The coach's tests repeat for many rule sets, and the quick check takes only these.
_QUICK_RULES = {"3", "3r", "3rz", "3rsn", "4", "4n"}
_COACH_FOLDERS = {"coach", "teaching"}

# The tests make many small objects and few cycles, so frequent collections are wasted.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--browser",
        action="append",
        help="repeatable; the first runs every browser test, the others the essential ones",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    slow_rules = RULE_SETS.keys() - _QUICK_RULES
    for item in items:
        if item.path.parent.name in _COACH_FOLDERS and hasattr(item, "callspec"):
            names = (value for value in item.callspec.params.values() if isinstance(value, str))
            if not slow_rules.isdisjoint(names):
                item.add_marker(pytest.mark.slow)
