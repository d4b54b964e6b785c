"""The locks follow pyproject.toml, and say nothing of where packages come from."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.environments import ROOT

LOCKS = sorted((ROOT / "locks").glob("*.txt"))
WITHOUT_THE_SDK = ("build", "clients", "uv")


def pins(lock):
    return [Requirement(line) for line in lock.read_text().splitlines()]


@pytest.mark.parametrize("lock", LOCKS, ids=lambda lock: lock.stem)
def test_each_line_is_one_release_and_names_no_host(lock):
    assert pins(lock)
    for pin in pins(lock):
        assert (pin.url, [clause.operator for clause in pin.specifier]) == (None, ["=="])


@pytest.mark.parametrize(
    "lock", [lock for lock in LOCKS if lock.stem not in WITHOUT_THE_SDK], ids=lambda lock: lock.stem
)
def test_a_lock_has_what_the_package_and_its_tests_require(lock):
    """If not, run `scripts/lock --keep`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    locked = {pin.name: next(iter(pin.specifier)).version for pin in pins(lock)}
    for line in project["project"]["dependencies"] + project["dependency-groups"]["test"]:
        wanted = Requirement(line)
        assert locked[canonicalize_name(wanted.name)] in wanted.specifier, line
