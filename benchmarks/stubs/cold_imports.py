"""Import each much-used module of `typings/` alone, under mypy with no cache."""

import ast
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence

import click

from benchmarks.measuring import ROOT
from benchmarks.stubs import setup

TYPINGS = ROOT / "typings"


def most_imported(package: str, count: int) -> list[str]:
    """The package's modules that the most stubs import from."""
    imports: Counter[str] = Counter()
    for path in sorted((TYPINGS / package).rglob("*.pyi")):
        body = ast.parse(path.read_bytes()).body
        sources = {node.module or "" for node in body if isinstance(node, ast.ImportFrom)}
        imports.update(sorted(name for name in sources if name.startswith(f"{package}.")))
    return [package, *[name for name, _ in imports.most_common() if _has_stub(name)][:count]]


def _has_stub(module: str) -> bool:
    """A compiled module may have none."""
    path = TYPINGS / module.replace(".", "/")
    return path.is_dir() or path.with_suffix(".pyi").is_file()


def failure(module: str) -> str | None:
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file="]
    command += [f"--cache-dir={os.devnull}", "-c", f"import {module}"]
    command += [f"--python-executable={setup.stubs(light=True)}"]
    # Errors in installed stubs are not shown, but those on the search path are.
    environment = os.environ | {"MYPYPATH": str(TYPINGS)}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode else None


@click.command()
@click.argument("modules", nargs=-1)
@click.option("--count", default=10, help="How many modules of each library, if none is named.")
def main(modules: Sequence[str], count: int) -> None:
    """Exit with 1 if mypy crashes on one of the MODULES, or finds an error."""
    modules = modules or [
        name for package in setup.PACKAGES for name in most_imported(package, count)
    ]
    failed = 0
    for module in modules:
        output = failure(module)
        failed += output is not None
        print(f"{module}: {'ok' if output is None else output}", flush=True)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
