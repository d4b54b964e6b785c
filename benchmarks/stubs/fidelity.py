"""Type-check other people's code against the real packages and against stubs, and compare."""

import dataclasses
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from benchmarks.measuring import ROOT, print_table
from benchmarks.stubs import setup
from benchmarks.stubs.compare import Difference, compare
from benchmarks.stubs.observe import Observation
from benchmarks.stubs.verdicts import KINDS, judge
from stubgen.report import count

CORPUS = [f"vllm=={setup.PINS['vllm']}", "timm==1.0.22", "torchmetrics==1.8.2", "mlx-vlm==0.3.9"]
_UNTYPED = re.compile(r"^ *\w+: Incomplete\b", re.MULTILINE)
SIDES = {
    "full": "mypy, with third-party packages",
    "light": "mypy, light dependencies only",
    "stubgen": "mypy on the output of mypy's stubgen",
    "pyright": "pyright, with third-party packages",
    "ty": "ty, with third-party packages",
}


def observe(checker: str, side: str, folders: Sequence[Path]) -> Observation:
    """What does not depend on `typings/` is kept for the next run."""
    digest = hashlib.sha256(repr((folders, setup.PINS)).encode()).hexdigest()[:8]
    out = setup.WORK / f"{checker}-{side}-{digest}.msgpack"
    if side not in ("real", "stubgen") or not out.exists():
        search = ""
        if side == "stubgen":
            python, search = setup.third_party(), str(setup.mypy_stubgen())
        else:
            python = setup.real() if side == "real" else setup.stubs(light=side == "light")
        print(f"Running {checker} against {side}", file=sys.stderr)
        command = [sys.executable, "-m", "benchmarks.stubs.observe", checker, python, out, *folders]
        subprocess.run([*map(str, command)], env=os.environ | {"MYPYPATH": search}, check=True)
    return msgspec.msgpack.decode(out.read_bytes(), type=Observation)


def _row(side: str, found: Difference) -> list[object]:
    errors = [*judge(found).values(), found.pruned]
    if not found.expressions:
        return [SIDES[side], *map(len, errors), "", ""]
    same = f"{1 - len(found.changed) / found.expressions:.2%} of {found.expressions:,}"
    return [SIDES[side], *map(len, errors), same, f"{len(found.better):,}"]


def _untyped_variables() -> list[list[object]]:
    ours, rows = count(ROOT / "typings"), []
    for package in setup.PACKAGES:
        texts = (path.read_text() for path in (setup.mypy_stubgen() / package).rglob("*.pyi"))
        theirs = sum(len(_UNTYPED.findall(text)) for text in texts)
        rows.append([package, ours[package].untyped_variables, theirs])
    return rows


@click.command()
@click.argument("sides", type=click.Choice(SIDES), nargs=-1)
@click.option("--corpus", multiple=True, default=CORPUS, help="A requirement. Repeatable.")
def main(sides: Sequence[str], corpus: Sequence[str]) -> None:
    """Compare the SIDES, by default all, with the real packages."""
    folders, rows = [setup.corpus(requirement) for requirement in corpus], []
    for side in sides or SIDES:
        checker, against = (side, "full") if side in ("pyright", "ty") else ("mypy", side)
        found = compare(
            observe(checker, "real", folders),
            observe(checker, against, folders),
            setup.site_packages(setup.real()),
        )
        details = msgspec.json.format(msgspec.json.encode(judge(found) | dataclasses.asdict(found)))
        (setup.WORK / f"{side}.json").write_bytes(details)
        rows.append(_row(side, found))
    head = ["Checker", *map(str.title, KINDS), "Pruned", "Same type", "Better type"]
    print_table(head, rows)
    if "stubgen" in (sides or SIDES):
        print_table(["Untyped variables", "Ours", "mypy's stubgen"], _untyped_variables())
    print(f"Each difference is listed in {setup.WORK}/SIDE.json", file=sys.stderr)


if __name__ == "__main__":
    main()
