"""A program may import any one module first. `benchmarks.stubs.cold_imports` tries many more."""

import importlib.util
import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from stubgen.verify import LIGHT_PACKAGES
from tests.stubgen.support import ROOT, run_mypy, write_files

pytestmark = pytest.mark.slow

TYPINGS = ROOT / "typings"
# Each is an expression in the module, with its type. A library comes after those that it imports.
MODULES = {
    "openai_harmony": ("StreamableParser.__new__(module.StreamableParser).tokens", "list[int]"),
    "mlx.core": ("zeros(1).ndim", "int"),
    "mlx.nn": ("Linear(1, 1).weight.ndim", "int"),
    "mlx_lm.generate": ("DEFAULT_MAX_TOKENS", "int"),
    "mlx_lm.models.cache": ("KVCache.step", "int"),
    "torch._C": ("Generator().initial_seed()", "int"),
    "torch.distributed": ("get_rank()", "int"),
    "torch.nn": ("Linear(1, 1).in_features", "int"),
    "vllm": ("SamplingParams().n", "int"),
    "vllm.config": ("CacheConfig().block_size", "int"),
}


def program(module):
    expression, type_ = MODULES[module]
    return f"import {module} as module, typing\ntyping.assert_type(module.{expression}, {type_})\n"


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """It has the stubs' dependencies alone. With transformers, a run takes six times as long."""
    folder = tmp_path_factory.mktemp("light")
    venv.create(folder)
    (site,) = folder.glob("lib/*/site-packages")
    for name in [*LIGHT_PACKAGES, "annotated_types", "typing_inspection"]:
        (site / name).symlink_to(Path(importlib.util.find_spec(name).origin).parent)
    return folder / "bin/python"


@pytest.mark.parametrize("module", MODULES)
def test_mypy_reads_a_library_from_this_module(module, cache, python, tmp_path):
    """Only other libraries come from the cache, since no cycle spans two."""
    for stale in cache.glob(f"*/{module.partition('.')[0]}"):
        shutil.rmtree(stale)
    write_files(tmp_path, {"program.py": program(module)})
    flags = [f"--cache-dir={cache}", "--no-sqlite-cache", f"--python-executable={python}"]
    assert run_mypy(*flags, "program.py", cwd=tmp_path, search=[TYPINGS]) == []


def other_checker(folder, *command):
    settings = {"stubPath": str(TYPINGS), "reportMissingModuleSource": False}
    files = {
        "pyrightconfig.json": json.dumps(settings),
        "ty.toml": f"environment.extra-paths = [{json.dumps(str(TYPINGS))}]",
    }
    write_files(folder, files)
    command = [sys.executable, "-m", *command]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("module", MODULES)
def test_ty_reads_a_library_from_this_module(module, tmp_path):
    write_files(tmp_path, {"program.py": program(module)})
    result = other_checker(tmp_path, "ty", "check", f"--python={sys.prefix}")
    assert result.returncode == 0, result.stdout + result.stderr


def test_pyright_reads_each_module(tmp_path):
    write_files(tmp_path, {f"use_{n}.py": program(module) for n, module in enumerate(MODULES)})
    result = other_checker(tmp_path, "pyright", "--pythonpath", sys.executable)
    assert result.returncode == 0, result.stdout + result.stderr
