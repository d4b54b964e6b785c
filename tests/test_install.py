"""The project works when it is installed somewhere else."""

import shutil
import subprocess

import pytest

from tests.models import tiny
from tests.support.environments import ROOT, python_of

pytestmark = pytest.mark.slow


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_sdk_chat_works_outside_the_checkout(route, tmp_path, monkeypatch):
    uv = python_of("uv").with_name("uv")
    monkeypatch.setenv("UV_CONSTRAINT", str(ROOT / "locks/torch.txt"))
    monkeypatch.setenv("UV_BUILD_CONSTRAINT", str(ROOT / "locks/build.txt"))
    source = tmp_path / "source"
    for name in ("sdk", "stubgen"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if route == "wheel":
        run(uv, "build", "--quiet", cwd=source)
        (requirement,) = source.glob("dist/*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Add"]):
            run("git", *arguments, cwd=source)
        requirement = f"git+{source.as_uri()}"
    run(uv, "venv", "--quiet", "--python", python_of("torch"), "env", cwd=tmp_path)
    run(uv, "pip", "install", "--quiet", "--python", "env", requirement, cwd=tmp_path)
    shutil.rmtree(source)

    # The engine is borrowed, which saves installing it twice more. Its environment comes after
    # this one's, and the checkout that it links to is not followed.
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (engine,) = python_of("torch").parents[1].glob("lib/*/site-packages")
    (packages / "engine.pth").write_text(str(engine))
    monkeypatch.delenv("PYTHONPATH", raising=False)

    answer = run("env/bin/sdk", "chat", "colours", "--model", tiny("parrot"), cwd=tmp_path)
    assert answer == "blue, green, and red.\n"
    assert (packages / "sdk/py.typed").exists()
    assert list(packages.glob("typed_engine_sdk-*/licenses/LICENSE"))
