"""mypy checks users' programs and the adapters, with no engine installed."""

import importlib.util
import json
import shutil
import subprocess
import sys

import pytest

from tests.support.environments import ROOT

pytestmark = pytest.mark.slow

PLANTED = {
    "sdk/_engines/vllm/engine.py": ("request([str(request_id)])", "request([request_id])"),
    "sdk/_engines/mlx/batched_runner.py": ("=[sequence.max_tokens]", "=sequence.max_tokens"),
    "sdk/_engines/torch/sampler.py": ("raw.log_softmax(dim=-1)", "raw.log_softmax(dims=-1)"),
}


def mypy(*arguments, cwd=ROOT):
    command = [sys.executable, "-m", "mypy", "--no-error-summary", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def test_a_users_program_is_checked_without_reading_any_engine(tmp_path):
    checked = mypy("--verbose", "--cache-dir", tmp_path, "tests/typecheck/program.py")
    assert (checked.returncode, checked.stdout) == (0, "")
    assert "model.py (sdk._api.model)" in checked.stderr
    for library in ("torch", "vllm", "mlx", "openai_harmony", "transformers"):
        assert f" ({library})" not in checked.stderr


def test_pyright_gives_the_same_types_and_refuses_the_same_lines(tmp_path):
    lines = (ROOT / "tests/typecheck/program.py").read_text().splitlines()
    (tmp_path / "program.py").write_text("\n".join(lines).replace("# type: ignore[", "# ["))
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"extraPaths": [str(ROOT)]}))
    command = [sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", sys.executable]
    report = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True).stdout)
    found = {d["range"]["start"]["line"]: d["message"] for d in report["generalDiagnostics"]}
    assert found.keys() == {n for n, line in enumerate(lines) if "# type: ignore[" in line}, found


def test_a_wrong_call_in_each_adapter_is_caught(tmp_path):
    assert not any(importlib.util.find_spec(name) for name in ("torch", "vllm", "mlx"))
    shadows = []
    for index, (name, (right, wrong)) in enumerate(PLANTED.items()):
        source = (ROOT / name).read_text()
        assert right in source
        (planted := tmp_path / f"{index}.py").write_text(source.replace(right, wrong))
        shadows += ["--shadow-file", name, planted]
    # A copy of the project's cache saves reading transformers again, and keeps it clean.
    if (ROOT / ".mypy_cache").exists():
        shutil.copytree(ROOT / ".mypy_cache", tmp_path / "cache")
    checked = mypy("--cache-dir", tmp_path / "cache", *shadows, "sdk")
    errors = {line.split(":")[0] for line in checked.stdout.splitlines() if ": error:" in line}
    assert errors == PLANTED.keys()
