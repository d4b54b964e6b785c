"""Writes the stubs, checks them with mypy, and marks each fault that comes from upstream.

mypy says nothing about errors in installed stubs: a name that was lost just becomes `Any`. So a
lost name fails the build here. Other errors are about signatures and decorators, which are
upstream's word for word, and get a `type: ignore` with their code.

What mypy makes of an import cycle depends on where it enters, so the cycles are checked in other
orders too. A crash in any of them fails the build.
"""

import ast
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stubgen.cycles import entry_orders
from stubgen.errors import BuildError
from stubgen.infer.facts import Facts
from stubgen.stub import Stub, bound_name

LIGHT_PACKAGES = {
    "msgspec": "msgspec",
    "numpy": "numpy",
    "pydantic": "pydantic",
    "pydantic_core": "pydantic",
}
"""The distributions that a stub package may depend on, by import name. All others are optional."""

# A checker holds stubs on its search path to the user's strictness, which upstream never met.
_RELAXED = (
    "allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, "
    "allow-any-generics, allow-subclassing-any"
)
_IMPORT = re.compile(r"(from|import) (\w+)")
_MISSING_NAME = re.compile(r'Name "([\w.]+)" is not defined')
_MISSING_MEMBER = re.compile(
    r'Module "([\w.]+)" (?:has no|does not explicitly export) attribute "(\w+)"'
)


@dataclass(frozen=True)
class _Diagnostic:
    stub: Stub
    line: int
    code: str
    message: str


def verify(
    stubs: Mapping[str, Stub], facts: Facts, folder: Path, python: tuple[int, int]
) -> dict[str, set[str]]:
    """Write the stubs under `folder`. Returns the light distributions that each package needs."""
    lines = {name: [_header(stub), *stub.text().split("\n")[:-1]] for name, stub in stubs.items()}
    ignores: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    needs: dict[str, set[str]] = {name: set() for name in stubs if "." not in name}
    for name, text in lines.items():
        package = name.partition(".")[0]
        for number, line in enumerate(text, 1):
            if found := _IMPORT.match(line):
                keyword, imported = found.groups()
                if imported in LIGHT_PACKAGES:
                    needs[package].add(LIGHT_PACKAGES[imported])
                elif imported not in {package, "typing_extensions", *sys.stdlib_module_names}:
                    ignores[name, number] = {"import-not-found", "import-untyped"}
                    if keyword == "from" and imported not in stubs:
                        ignores[name, number].add("attr-defined")  # Any version may be installed.

    _write(stubs, lines, ignores, folder)
    diagnostics = _check(stubs, [f"--package={package}" for package in needs], folder, python)
    for order in entry_orders(stubs):
        diagnostics += _check(stubs, [f"--module={name}" for name in order], folder, python)
    diagnostics = [*{(f.stub.name, f.line, f.message): f for f in diagnostics}.values()]
    lost = [
        f"{fault.stub.path}: {fault.message}" for fault in diagnostics if _is_ours(fault, facts)
    ]
    for stub in stubs.values():
        lost += [f"{stub.path}: {name} is missing" for name in _missing(stub, stub.body, "", facts)]
    if lost:
        details = "\n".join(lost)
        raise BuildError(f"the stubs lose what upstream defines, a fault in stubgen:\n{details}")
    for fault in diagnostics:
        ignores[fault.stub.name, fault.line].add(fault.code)
    _write(stubs, lines, ignores, folder)
    return needs


def _header(stub: Stub) -> str:
    # Whether a suppression is used depends on which optional packages are installed, and whether
    # a decorator's type is ready in an import cycle depends on which module the user imports first.
    codes = ["has-type", "unused-ignore"]
    if stub.fit_is_unknown:
        codes += ["assignment", "misc", "override", "type-var"]
    return f'# mypy: {_RELAXED}, disable-error-code="{",".join(codes)}"'


def _write(
    stubs: Mapping[str, Stub],
    lines: Mapping[str, list[str]],
    ignores: Mapping[tuple[str, int], set[str]],
    folder: Path,
) -> None:
    for name, stub in stubs.items():
        text = ""
        for number, line in enumerate(lines[name] if len(lines[name]) > 1 else [], 1):
            codes = ", ".join(sorted(ignores.get((name, number), ())))
            text += f"{line}  # type: ignore[{codes}]\n" if codes else f"{line}\n"
        path = folder / stub.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def _check(
    stubs: Mapping[str, Stub], targets: Sequence[str], folder: Path, python: tuple[int, int]
) -> list[_Diagnostic]:
    # -P keeps the stubs' folder off the import path of mypy itself.
    command = [sys.executable, "-P", "-m", "mypy", "--strict", "--config-file=", "--output=json"]
    command += ["--platform=linux", f"--python-version={python[0]}.{python[1]}"]
    command += ["--no-incremental", f"--cache-dir={os.devnull}"]
    with tempfile.TemporaryDirectory(prefix="stubgen-") as temporary:
        arguments = Path(temporary, "targets")  # Too many for a command line on Windows.
        arguments.write_text("\n".join(targets), encoding="utf-8")
        result = subprocess.run(
            [*command, f"@{arguments}"],
            cwd=folder,
            env=os.environ | {"MYPYPATH": str(folder), "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        )
    reports = [json.loads(line) for line in result.stdout.split("\n") if line.startswith("{")]
    # A signal gives a negative status, and an uncaught exception gives 1, as errors do.
    crashed = result.returncode not in {0, 1} or "Traceback" in result.stderr
    if crashed or (result.returncode and not reports):
        first = targets[0].partition("=")[2]
        output = f"{result.stderr}{result.stdout}".strip()
        raise BuildError(f"mypy could not check the stubs, starting from {first}:\n{output}")
    by_path = {(folder / stub.path).resolve(): stub for stub in stubs.values()}
    return [
        _Diagnostic(stub, report["line"], report["code"], report["message"])
        for report in reports
        if report["severity"] == "error"
        and (stub := by_path.get((folder / report["file"]).resolve()))
    ]


def _missing(stub: Stub, body: list[ast.stmt], qualname: str, facts: Facts) -> Iterator[str]:
    """The names that upstream defines in a scope, and the stub does not."""
    prefix = f"{qualname}." if qualname else ""
    declared = {*map(bound_name, body)}
    for name in facts.scope(stub.name, qualname).own_names():
        if name not in declared:
            yield prefix + name
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _missing(stub, statement.body, prefix + statement.name, facts)


def _is_ours(fault: _Diagnostic, facts: Facts) -> bool:
    if missing := _MISSING_NAME.match(fault.message):
        return facts.defines(fault.stub.name, missing[1])
    if missing := _MISSING_MEMBER.match(fault.message):
        # `from . import absent` binds the name upstream too, to nothing.
        return missing[1] != fault.stub.name and facts.defines(missing[1], missing[2])
    return False
