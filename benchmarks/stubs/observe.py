"""What a checker says of a corpus: its errors and, from mypy, the type of every expression.

python -m benchmarks.stubs.observe CHECKER PYTHON OUT FOLDER...
"""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec
from mypy import build, nodes
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from benchmarks.stubs.setup import PACKAGES

_MYPY = re.compile(r"(?P<file>.+?):(?P<line>\d+): error: (?P<message>.*)  \[(?P<code>[\w-]+)\]$")
_PYRIGHT = re.compile(
    r" *(?P<file>/.+?):(?P<line>\d+):\d+ - error: (?P<message>[^\n]*(\n  \xa0[^\n]*)*)"
    r" \((?P<code>report\w+)\)$",
    re.MULTILINE,
)
_TY = re.compile(r"(?P<file>.+?):(?P<line>\d+):\d+: error\[(?P<code>[\w-]+)\] (?P<message>.*)")


class Observation(msgspec.Struct):
    errors: dict[str, str] = {}
    """Messages, by `file:line:code`."""
    types: dict[str, str] = {}
    """By `file:line:` and the rest of the expression's place."""

    def add_error(self, found: re.Match[str] | None, folders: Sequence[Path]) -> None:
        if found and any(map((path := Path(found["file"]).resolve()).is_relative_to, folders)):
            self.errors[f"{path}:{found['line']}:{found['code']}"] = found["message"]


def _mypy(python: str, folders: Sequence[Path]) -> Observation:
    options = Options()
    options.python_executable = python
    options.incremental, options.cache_dir = False, os.devnull
    options.check_untyped_defs = options.ignore_missing_imports = True
    options.export_types = options.preserve_asts = True
    options.hide_error_codes = False
    options.many_errors_threshold = -1
    sources = [
        BuildSource(str(path), _module(path.relative_to(folder)), base_dir=str(folder))
        for folder in folders
        for path in sorted(folder.rglob("*.py"))
        if path.relative_to(folder).parts[0] != "bin"
    ]
    # Otherwise mypy checks every function body in every library, and keeps all their types.
    libraries = Path(python).parents[1].glob("lib/*/site-packages/*")
    others = {*PACKAGES, *(path.stem.removesuffix("-stubs") for path in libraries)}
    others -= {source.module.partition(".")[0] for source in sources}
    options.per_module_options = {f"{name}.*": {"preserve_asts": False} for name in others}
    result = build.build(sources, options)
    seen = Observation()
    for line in result.errors:
        seen.add_error(_MYPY.match(line), folders)
    for source in sources:
        for node in get_subexpressions(result.files[source.module]):
            if node in result.types and node.line > 0 and not isinstance(node, nodes.TempNode):
                place = f"{node.line}:{node.column}-{node.end_line}.{node.end_column}"
                seen.types[f"{source.path}:{place}.{type(node).__name__}"] = str(result.types[node])
    return seen


def _module(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _other(checker: str, python: str, folders: Sequence[Path]) -> Observation:
    flags = {
        "pyright": ["--pythonpath", python],
        "ty": ["check", "--python", python, "--output-format=concise", "--no-respect-ignore-files"],
    }
    seen = Observation()
    for folder in folders:
        # Each folder is a project of its own, so that the checkout's `typings/` is not found.
        (folder / "pyrightconfig.json").write_text("{}")
        (folder / "ty.toml").touch()
        command = [sys.executable, "-m", checker, *flags[checker]]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if run.returncode > 1:
            raise SystemExit(f"{checker} failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
        os.chdir(folder)
        for found in (_PYRIGHT if checker == "pyright" else _TY).finditer(run.stdout):
            seen.add_error(found, folders)
    return seen


def main(checker: str, python: str, out: str, *names: str) -> None:
    folders = [*map(Path, names)]
    seen = _mypy(python, folders) if checker == "mypy" else _other(checker, python, folders)
    Path(out).write_bytes(msgspec.msgpack.encode(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
