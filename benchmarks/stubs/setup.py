"""The environments and the corpus, made on first use under `.cache`. About 5 GB."""

import functools
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import ROOT, python_of

WORK = ROOT / ".cache" / "stub-benchmark"
PACKAGES = ["vllm", "torch", "openai_harmony", "mlx", "mlx_lm", "triton"]

_LIBRARIES = ROOT / "scripts/regenerate-libraries.txt"
PINS = dict(line.split("==") for line in _LIBRARIES.read_text().splitlines() if line[0] != "#")


def real() -> Path:
    """The interpreter of an environment with the engines and all that they depend on."""
    return environment("real", lambda: [*_third_party(), *map("==".join, PINS.items())])


def third_party() -> Path:
    """The same, less the engines."""
    return environment("third-party", _third_party)


@functools.cache
def stubs(*, light: bool) -> Path:
    """Today's `typings/` installed, with all third-party packages or only the light ones."""
    if light:
        light_names = ("pydantic", "msgspec", "numpy", "typing-", "annotated-types")
        python = environment(
            "light", lambda: [pin for pin in _third_party() if pin.startswith(light_names)]
        )
    else:
        python = environment("full", _third_party)
    folders = [ROOT / "typings" / package for package in PACKAGES]
    _uv("pip", "install", "--no-deps", "--reinstall", "--no-cache", "--python", python, *folders)
    return python


def sdk_alone() -> Path:
    """Today's SDK, installed with its own dependencies and no more."""
    return _with_sdk("sdk")


def sdk_beside_real() -> Path:
    """The same, with everything in `real` on its path too."""
    python = _with_sdk("sdk-beside-real")
    (site_packages(python) / "real.pth").write_text(str(site_packages(real())))
    return python


def _with_sdk(name: str) -> Path:
    _uv("venv", "--clear", "--python", sys.executable, WORK / name)
    _uv("pip", "install", "--reinstall-package=typed-engine-sdk", "--python", WORK / name, ROOT)
    return WORK / name / "bin" / "python"


def site_packages(python: Path) -> Path:
    (folder,) = python.parents[1].glob("lib/*/site-packages")
    return folder


def mypy_stubgen() -> Path:
    """The folder that mypy's stubgen writes for the real packages, plus upstream's own stubs."""

    def make(folder: Path) -> None:
        site = site_packages(real())
        stubgen = Path(sys.executable).with_name("stubgen")
        for package in PACKAGES:
            # On a copy: among all the installed packages, it trips over `typing_extensions.py`.
            with tempfile.TemporaryDirectory() as alone:
                native = shutil.ignore_patterns("*.so", "*.so.*", "include")
                shutil.copytree(site / package, Path(alone, package), ignore=native)
                Path(alone, package, "__init__.py").touch()  # mlx has none.
                flags = ["-q", "--no-import", "--ignore-errors", f"--output={folder}"]
                subprocess.run([str(stubgen), *flags, package], cwd=alone, check=True)
            for stub in (site / package).rglob("*.pyi"):
                (folder / stub.relative_to(site)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(stub, folder / stub.relative_to(site))

    return _once(WORK / "mypy-stubgen", make)


def corpus(requirement: str) -> Path:
    """The source of a package, or for vllm the `examples/` of its sdist. None of it is run."""

    def make(folder: Path) -> None:
        if not requirement.startswith("vllm=="):
            _uv("pip", "install", "--no-deps", "--no-build", "--target", folder, requirement)
            return
        sdist = folder / "sdist"
        _uv("tool", "run", "unearth", "--no-binary", "--download", sdist, requirement)
        (archive,) = sdist.glob("*.tar.gz")
        with tarfile.open(archive) as tar:
            wanted = [member for member in tar if member.name.split("/")[1:2] == ["examples"]]
            tar.extractall(sdist, wanted, filter="data")
        (examples,) = sdist.glob("*/examples")
        examples.rename(folder / "examples")
        shutil.rmtree(sdist)

    return _once(WORK / "corpus" / requirement, make)


@functools.cache
def _third_party() -> list[str]:
    """Left out: CUDA's libraries, which hold no types, and a fork under harmony's import name."""
    pins = _uv("pip", "compile", "--no-annotate", "--no-header", _LIBRARIES).split()
    skipped = ("nvidia-", "oss-harmony", *(f"{name}==" for name in PINS))
    return [pin for pin in pins if not pin.startswith(skipped)]


def environment(name: str, pins: Callable[[], list[str]], *, resolve: bool = False) -> Path:
    def make(folder: Path) -> None:
        _uv("venv", "--python", sys.executable, folder)
        _uv("pip", "install", "--python", folder, *pins(), *([] if resolve else ["--no-deps"]))

    return _once(WORK / f"{name}-{PINS['vllm']}", make) / "bin" / "python"


def _once(folder: Path, make: Callable[[Path], None]) -> Path:
    if not (folder / ".done").exists():
        print(f"Making {folder.relative_to(ROOT)}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        make(folder)
        (folder / ".done").touch()
    return folder


def _uv(*arguments: str | Path) -> str:
    return subprocess.check_output([python_of("uv").with_name("uv"), "-q", *arguments], text=True)
