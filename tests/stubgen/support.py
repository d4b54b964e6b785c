"""Tiny wheels made from strings, and mypy as a user would run it."""

import os
import subprocess
import sys
import textwrap
import zipfile
from collections.abc import Mapping
from pathlib import Path

from click.testing import CliRunner

from stubgen.cli import main

ROOT = Path(__file__).parents[2]


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def make_wheel(
    folder: Path,
    files: Mapping[str, str],
    name: str = "demo",
    version: str = "1.2",
    platform: str = "any",
    metadata: str = "",
) -> Path:
    info = f"{name}-{version}.dist-info"
    path = folder / f"{name}-{version}-py3-none-{platform}.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            f"{info}/METADATA",
            f"Metadata-Version: 2.4\nName: {name}\nVersion: {version}\n"
            f"License-Expression: MIT\n{metadata}",
        )
        archive.writestr(
            f"{info}/WHEEL",
            f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-{platform}\n",
        )
        archive.writestr(f"{info}/licenses/LICENSE", "Upstream's licence.\n")
        for filename, text in files.items():
            archive.writestr(filename, textwrap.dedent(text))
    return path


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")


def read_files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def run_mypy(*arguments: str | Path, cwd: Path, search: list[Path]) -> list[str]:
    """mypy's errors, in strict mode and with no configuration file."""
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--config-file=", *arguments],
        cwd=cwd,
        env=os.environ | {"MYPYPATH": os.pathsep.join(map(str, search))},
        capture_output=True,
        text=True,
    )
    errors = [line for line in result.stdout.splitlines() if ": error: " in line]
    assert result.returncode == bool(errors), result.stdout + result.stderr
    return errors
