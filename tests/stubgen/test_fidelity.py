"""mypy says the same of a program whether it reads a library's source or its stubs."""

import textwrap
from pathlib import Path

import pytest

from stubgen.pipeline import build
from tests.stubgen.cases import CASES, SHARED
from tests.stubgen.support import make_wheel, read_files, run_mypy, write_files

PRELUDE = """\
from decimal import Decimal
from typing import Literal, assert_type
import demo
import demo.{case} as lib
"""
OPTIONAL = """
    import absent_package
    from absent_package import Config
    def load() -> absent_package.Model: ...
    class Holder:
        def __init__(self, config: Config | None, checked: Config | None) -> None:
            self.config = config
            assert checked is not None
            self.checked = checked
    class Loader:
        def load(self) -> Config: ...
    class Tuned(Config):
        def size(self) -> str: ...
"""
OVERRIDE = """
    from demo.optional import Loader
    class Other(Loader):
        def load(self) -> int: ...
"""
FAULTY = "def resize(size: int = None) -> None: ..."
SOURCE = SHARED | {f"demo/{case}.py": library for case, (library, _) in CASES.items()}


@pytest.fixture(scope="module")
def stubs(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("stubs")
    extra = {"demo/optional.py": OPTIONAL, "demo/override.py": OVERRIDE, "demo/faulty.py": FAULTY}
    wheel = make_wheel(folder, SOURCE | extra)
    build([str(wheel)], folder / "out", print)
    return folder / "out"


@pytest.fixture(scope="module", params=["source", "stubs"])
def errors(
    request: pytest.FixtureRequest, stubs: Path, tmp_path_factory: pytest.TempPathFactory
) -> list[str]:
    folder = tmp_path_factory.mktemp("programs")
    programs = {
        f"use_{case}.py": PRELUDE.format(case=case) + textwrap.dedent(program)
        for case, (_, program) in CASES.items()
    }
    write_files(folder, programs)
    search = stubs
    if request.param == "source":
        search = tmp_path_factory.mktemp("source")
        write_files(search, SOURCE)
    return run_mypy("--implicit-reexport", *programs, cwd=folder, search=[search])


@pytest.mark.parametrize("case", CASES)
def test_program_gets_the_expected_types_and_errors(errors: list[str], case: str) -> None:
    assert [error for error in errors if error.startswith(f"use_{case}.py")] == []


def test_stubs_hold_no_bodies_docstrings_or_comments(stubs: Path) -> None:
    assert [name for name, text in read_files(stubs).items() if b"SECRET" in text] == []


def test_only_what_has_a_reason_is_suppressed(stubs: Path) -> None:
    marked = {name for name, text in read_files(stubs).items() if b"type: ignore" in text}
    assert marked == {"demo/optional.pyi", "demo/faulty.pyi"}
    assert (stubs / "demo/faulty.pyi").read_text().endswith("  # type: ignore[assignment]\n")


def test_an_import_that_nothing_needs_is_dropped(stubs: Path) -> None:
    assert "import os" not in (stubs / "demo/__init__.pyi").read_text()
    assert "import sys" not in (stubs / "demo/conditions.pyi").read_text()


@pytest.mark.parametrize(
    ("installed", "config", "model"),
    [
        (False, "Any", "Any"),
        (True, "lib.Config", "lib.Model"),
    ],
)
def test_an_optional_package_gives_real_types_or_quietly_none(
    stubs: Path, tmp_path: Path, installed: bool, config: str, model: str
) -> None:
    program = f"""
        from typing import Any, assert_type
        import demo.override
        from demo.optional import Holder, load
        {"import absent_package as lib" if installed else ""}
        Holder(None, None).checked.size()
        assert_type(Holder(None, None).config, {config} | None)
        assert_type(load(), {model})
    """
    write_files(tmp_path, {"program.py": program})
    if installed:
        package = "class Model: ...\nclass Config:\n    def size(self) -> int: ..."
        write_files(tmp_path, {"absent_package.pyi": package})
    assert run_mypy("program.py", cwd=tmp_path, search=[stubs]) == []
