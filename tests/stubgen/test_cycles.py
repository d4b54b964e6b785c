"""No way into an import cycle crashes a checker, and a build fails if one does."""

import json
import subprocess
import sys

import pytest

from stubgen import pipeline
from stubgen.errors import BuildError
from tests.stubgen.support import make_wheel, run_mypy, write_files

pytestmark = pytest.mark.slow

ALIASES = """
    Explicit: TypeAlias = int | Number
    Implicit = int | Number
    Numbers = list[Number]
    Pair = tuple[Literal["a"], Number]
    Table = dict[T, Number]
"""
PROGRAM = """
    import demo.{entry}
    from typing import Literal, assert_type
    from demo import Explicit, Implicit, Numbers, Pair, Table
    from demo.kinds import Number
    class Row(Numbers): ...
    def use(explicit: Explicit, implicit: Implicit, pair: Pair, table: Table[str]) -> None:
        assert_type(explicit, int | Number)
        assert_type(implicit, int | Number)
        assert_type(pair, tuple[Literal["a"], Number])
        assert_type(table, dict[str, Number])
        assert_type(Row().pop(), Number)
        assert_type(Numbers().pop(), Number)
"""


def cyclic_wheel(folder, native="native", kinds="kinds"):
    """The shape of torch, torch._C and torch.types: aliases wait for a star import and a class."""
    package = f"""
    from demo.{kinds} import Number
    from demo.{native} import *
    from typing import Literal, TypeAlias, TypeVar
    T = TypeVar("T")
    {ALIASES}
    class Symbol: ...
    """
    files = {
        "demo/__init__.py": package,
        f"demo/{native}.pyi": f"from demo.{kinds} import Number\ndef make() -> Number: ...",
        f"demo/{kinds}.py": "from demo import Symbol\nclass Number(Symbol): ...",
    }
    return str(make_wheel(folder, files))


@pytest.fixture(scope="module")
def stubs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cycle")
    pipeline.build([cyclic_wheel(folder)], folder / "out", print)
    return folder / "out"


@pytest.mark.parametrize("entry", ["native", "kinds"])
def test_mypy_reads_the_aliases_from_any_entry(stubs, tmp_path, entry):
    write_files(tmp_path, {"program.py": PROGRAM.format(entry=entry)})
    assert run_mypy("program.py", cwd=tmp_path, search=[stubs]) == []


@pytest.mark.parametrize("command", [["pyright"], ["ty", "check"]], ids=["pyright", "ty"])
def test_other_checkers_read_the_aliases(stubs, tmp_path, command):
    files = {
        "program.py": PROGRAM.format(entry="native"),
        "pyrightconfig.json": json.dumps({"stubPath": str(stubs)}),
        "ty.toml": f"environment.extra-paths = [{json.dumps(str(stubs))}]",
    }
    write_files(tmp_path, files)
    result = subprocess.run(
        [sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_an_alias_stays_below_a_class_that_hides_a_built_in_one(tmp_path):
    package = "from demo.other import *\nclass range: ...\nRanges = list[range]"
    wheel = make_wheel(tmp_path, {"demo/__init__.py": package, "demo/other.py": ""})
    pipeline.build([str(wheel)], tmp_path / "out", print)
    program = "import demo\nranges: demo.Ranges = [demo.range()]"
    write_files(tmp_path, {"program.py": program})
    assert run_mypy("program.py", cwd=tmp_path, search=[tmp_path / "out"]) == []


@pytest.mark.parametrize(("native", "kinds"), [("a", "b"), ("b", "a")])
def test_a_crash_from_one_entry_fails_the_build(tmp_path, monkeypatch, native, kinds):
    monkeypatch.setattr(pipeline, "hoist_aliases", lambda stub, scope: None)
    with pytest.raises(BuildError, match=rf"(?s)starting from demo\.{native}:.*INTERNAL ERROR"):
        pipeline.build([cyclic_wheel(tmp_path, native, kinds)], tmp_path / "out", print)
    assert not (tmp_path / "out/demo").exists()
