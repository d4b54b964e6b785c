from pathlib import Path

import pytest

from stubgen.errors import BuildError
from stubgen.infer.facts import Facts, Scope, Symbol, reference
from stubgen.overlay import overlay
from stubgen.strip.statements import strip
from tests.stubgen.support import write_files

PYTHON = (3, 11)
UNTYPED = Symbol("variable", "demo.solve", reference("typing", "Any"))


def apply(folder: Path, symbols: dict[str, Symbol], target: str = "demo") -> str:
    write_files(
        folder,
        {
            "demo.pyi": "from typing import Any\nsolve: Any\nother: int",
            f"overlays/{target}.pyi": "from pathlib import Path\ndef solve(x: Path) -> int: ...",
        },
    )
    stub = strip("demo", folder / "demo.pyi", PYTHON)
    overlay({"demo": stub}, Facts({("demo", ""): Scope(symbols)}), PYTHON, folder / "overlays")
    return stub.text()


def test_an_overlay_replaces_an_untyped_name(tmp_path: Path) -> None:
    assert apply(tmp_path, {"solve": UNTYPED}).splitlines()[1:] == [
        "other: int",
        "from pathlib import Path",
        "def solve(x: Path) -> int: ...",
    ]


@pytest.mark.parametrize(
    "symbols",
    [
        {},
        {"solve": Symbol("function", "demo.solve")},
        {"solve": Symbol("variable", "demo.solve", reference("builtins", "int"))},
    ],
)
def test_an_overlay_whose_target_changed_fails(tmp_path: Path, symbols: dict[str, Symbol]) -> None:
    with pytest.raises(BuildError, match=r"demo\.solve is not what the overlay"):
        apply(tmp_path, symbols)


def test_an_overlay_whose_module_is_gone_fails(tmp_path: Path) -> None:
    with pytest.raises(BuildError, match=r"demo\.gone, which upstream does not have"):
        apply(tmp_path, {"solve": UNTYPED}, target="demo/gone")


def test_an_overlay_for_another_library_is_skipped(tmp_path: Path) -> None:
    assert "solve: Any" in apply(tmp_path, {"solve": UNTYPED}, target="elsewhere")
