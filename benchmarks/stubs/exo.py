"""Strict basedpyright on exo's MLX engine, with the stubs that exo keeps by hand and with ours.

python -m benchmarks.stubs.exo CHECKOUT_OF_EXO
"""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

from benchmarks.measuring import ROOT, print_table
from benchmarks.stubs import setup

_ENGINE = "src/exo/worker/engines/mlx"
_FROM_ITS_FORK = "mlx_lm/models/deepseek_v4.pyi"
_NEEDS = "basedpyright==1.40.2 anyio loguru msgspec numpy pillow psutil pydantic transformers"


def _errors(checkout: Path, ours: Path | None) -> list[dict[str, str]]:
    python = setup.environment("exo", _NEEDS.split, resolve=True)
    own = tomllib.loads((checkout / "pyproject.toml").read_text())["tool"]["basedpyright"]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "src").symlink_to(checkout / "src")
        shutil.copytree(checkout / ".typings", folder / "typings")
        for package in ("mlx", "mlx_lm") if ours else ():
            shutil.rmtree(folder / "typings" / package)
            shutil.copytree(Path(ours or "", package), folder / "typings" / package)
        shutil.copy(checkout / ".typings" / _FROM_ITS_FORK, folder / "typings" / _FROM_ITS_FORK)
        settings = {key: value for key, value in own.items() if key.startswith("report")} | {
            "typeCheckingMode": "strict",
            "pythonVersion": "3.13",
            "include": [_ENGINE],
            "exclude": ["**/tests"],
            "extraPaths": ["src"],
            "reportMissingModuleSource": False,
        }
        (folder / "pyrightconfig.json").write_text(json.dumps(settings))
        command = [str(python), "-m", "basedpyright", "--outputjson", "--pythonpath", str(python)]
        printed = subprocess.run(command, cwd=folder, capture_output=True).stdout
    return [each for each in json.loads(printed)["generalDiagnostics"] if "rule" in each]


def main(checkout: str, typings: str = str(ROOT / "typings")) -> None:
    counts = []
    for name, ours in (("exo", None), ("ours", Path(typings))):
        errors = _errors(Path(checkout).resolve(), ours)
        (setup.WORK / f"exo-{name}.json").write_text(json.dumps(errors, indent=1))
        counts.append(Counter(error["rule"] for error in errors))
    rows = [
        [rule, *(each[rule] for each in counts)] for rule, _ in sum(counts, Counter()).most_common()
    ]
    print_table(["Rule", "exo's stubs", "Ours"], [*rows, ["all", *(c.total() for c in counts)]])


if __name__ == "__main__":
    main(*sys.argv[1:])
