"""The committed stubs, used as their users do."""

import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from stubgen.package import stub_version
from tests.stubgen.support import ROOT, run_mypy, write_files

TYPINGS = ROOT / "typings"
PINS = [
    Requirement(line)
    for line in (ROOT / "scripts/regenerate-libraries.txt").read_text().splitlines()
    if not line.startswith("#")
]
PACKAGES = [pin.name.replace("-", "_") for pin in PINS]

# Strict mypy reports a `type: ignore` that no error needs, so each marks a line that must fail.
PROGRAM = """
    from typing import assert_type

    import mlx.core as mx
    import torch
    from mlx_lm.generate import BatchGenerator
    from openai_harmony import Message, Role, StreamableParser
    from vllm import LLM, RequestOutput, SamplingParams
    from vllm.config import CacheConfig
    from vllm.v1.engine.async_llm import AsyncLLM

    outputs = LLM("a-model").generate("Hi", SamplingParams(max_tokens=1))
    assert_type(outputs[0].outputs[0].text, str)
    assert_type(outputs[0].prompt_token_ids, list[int] | None)
    SamplingParams(max_token=1)  # type: ignore[call-arg]
    LLM("a-model", dtype="float17")  # type: ignore[arg-type]
    CacheConfig(mamba_cache_dtype="float32")
    CacheConfig(mamba_cache_dtype="float31")  # type: ignore[arg-type]

    async def stream(engine: AsyncLLM) -> None:
        async for output in engine.generate("Hi", SamplingParams(), "id"):
            assert_type(output, RequestOutput)

    assert_type(torch.nn.Linear(2, 2).in_features, int)
    assert_type(torch.fft.rfft(torch.zeros(2), n=4), torch.Tensor)
    assert_type(torch.cuda.is_available(), bool)
    torch.zeros(2, dtype="float32")  # type: ignore[call-overload]

    assert_type(mx.zeros(2), mx.array)
    mx.zeroes(2)  # type: ignore[attr-defined]
    BatchGenerator()  # type: ignore[call-arg]

    def parse(parser: StreamableParser) -> None:
        assert_type(parser.messages, list[Message])
    Message.from_role_and_content(Role.USER, "Hi")
    Message.from_role_and_content("user", "Hi")  # type: ignore[arg-type]
"""


@pytest.mark.parametrize(("pin", "package"), [*zip(PINS, PACKAGES, strict=True)], ids=PACKAGES)
def test_each_folder_is_the_pinned_release_with_its_licence(pin: Requirement, package: str) -> None:
    project = tomllib.loads((TYPINGS / package / "pyproject.toml").read_text())["project"]
    [specifier] = pin.specifier
    assert project["version"] == stub_version(Version(specifier.version))
    assert set(project.get("dependencies", [])) <= {"msgspec", "numpy", "pydantic"}
    assert "Copyright" in (TYPINGS / package / "LICENSE").read_text(encoding="utf-8")


@pytest.mark.slow
def test_mypy_finds_no_error_inside_the_stubs(tmp_path: Path) -> None:
    arguments = [f"--package={package}" for package in PACKAGES]
    assert run_mypy(*arguments, cwd=tmp_path, search=[TYPINGS]) == []


@pytest.mark.slow
def test_a_program_that_enters_the_import_cycles_elsewhere_is_clean(tmp_path: Path) -> None:
    write_files(tmp_path, {"program.py": "import torch\nfrom vllm import LLM"})
    assert run_mypy("program.py", cwd=tmp_path, search=[TYPINGS]) == []


@pytest.mark.slow
def test_installed_stubs_check_programs_outside_the_checkout(tmp_path: Path) -> None:
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, *(TYPINGS / package for package in PACKAGES)], check=True)

    work = tmp_path / "work"
    write_files(work, {"program.py": PROGRAM})
    shutil.copy(ROOT / "examples/vllm_program.py", work)
    assert run_mypy(f"--python-executable={python}", ".", cwd=work, search=[]) == []
