"""Everything public in a release may grow, and never break."""

import importlib.util
from pathlib import Path

import click
import pytest

from tests.compatibility import surface

RELEASES = sorted(Path(__file__).with_name("releases").glob("*/surface.txt"))

# That 0 stood for "left out", as `None` now does. A 0 that is passed means what it did.
SAME_IN_EFFECT = {"sdk.ray.batch(gpus_per_replica) defaults to 0"}


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="sdk.ray's types need Ray")
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_a_released_signature_still_holds(release):
    released = set(release.read_text().splitlines())
    released -= {fact for fact in released if ".__setstate__(" in fact}  # No doc shows it.
    assert len(released) > 500
    assert surface.breaks(released - SAME_IN_EFFECT, surface.facts()) == []


def released(a: int, b: str = "x", *, c: bool = False) -> int: ...
def grown(a: int | float = 0, b: str = "x", d: int = 0, *, c: bool = False) -> int: ...
def renamed(first: int, b: str = "x", *, c: bool = False) -> int: ...
def reordered(a: int, c: bool = False, b: str = "x") -> int: ...
def keyword_only(a: int, *, b: str = "x", c: bool = False) -> int: ...
def other_default(a: int, b: str = "y", *, c: bool = False) -> int: ...
def other_type(a: str, b: str = "x", *, c: bool = False) -> int: ...
def other_result(a: int, b: str = "x", *, c: bool = False) -> str: ...
def demanding(a: int, b: str = "x", *, c: bool = False, d: int) -> int: ...
async def awaited(a: int, b: str = "x", *, c: bool = False) -> int: ...


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="sdk.ray's types need Ray")
def test_growth_passes_and_each_kind_of_break_is_caught():
    def breaks(function):
        before, after = (set(surface.of_function("f", each)) for each in (released, function))
        return surface.breaks(before, after)

    assert breaks(grown) == []
    broken = (renamed, reordered, keyword_only, other_default, other_type, other_result)
    assert [f.__name__ for f in (*broken, demanding, awaited) if not breaks(f)] == []


def test_a_flag_may_be_added_but_not_removed_narrowed_or_demanded():
    def facts(*options):
        return set(surface.of_command("$ c", click.Command("c", params=list(options))))

    def kind(*choices, flags=("--kind", "-k")):
        return click.Option(flags, type=click.Choice(choices))

    before = facts(kind("a", "b"))
    assert surface.breaks(before, facts(kind("a", "b", "c"), click.Option(["--new"]))) == []
    assert surface.breaks(before, facts(kind("a", "b", flags=["--kind"])))
    assert surface.breaks(before, facts(kind("a")))
    assert surface.breaks(before, facts(kind("a", "b"), click.Option(["--new"], required=True)))
