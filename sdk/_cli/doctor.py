"""`sdk doctor`."""

import contextlib
import importlib.metadata
import importlib.util
import os
import platform
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import click
import msgspec
import psutil

from sdk._display.terminal import inert
from sdk._engines import selection
from sdk._engines.registry import ENGINES, GGUF_ENGINE
from sdk._types.errors import EngineUnavailableError
from sdk._types.options import EngineName
from sdk._version import __version__

_PROBE_TIMEOUT = 300
_HARMONY = ("openai-harmony", "oss-harmony")


class _Hardware(msgspec.Struct):
    system: str
    cores: int | None
    memory_bytes: int
    gpus: tuple[str, ...]
    apple_silicon: bool


class _Engine(msgspec.Struct):
    version: str | None = None
    device: str | None = None
    problem: str | None = None
    lacks: str | None = None
    """What its optional library would add."""


class _Report(msgspec.Struct):
    sdk: str
    python: str
    hardware: _Hardware
    engines: dict[EngineName, _Engine]
    auto: EngineName | None
    reason: str
    harmony: dict[str, str]
    warnings: list[str]
    best: EngineName
    """The engine that suits this machine."""
    install: str | None
    """The command that installs it, unless it works already."""
    gguf: str
    """What a GGUF model needs."""


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def doctor(as_json: bool) -> None:
    """Report the hardware, the engines, and what to install."""
    report = _examine()
    encoded = msgspec.json.format(msgspec.json.encode(report))
    click.echo(encoded if as_json else inert(_as_text(report)))


def _examine() -> _Report:
    machine = selection.Machine.detect()
    with ThreadPoolExecutor() as pool:
        engines = dict(zip(ENGINES, pool.map(_probe, ENGINES), strict=True))
    try:
        auto, reason = selection.choose(machine)
    except EngineUnavailableError:
        auto, reason = None, "no engine is installed"

    harmony = {}
    for name in _HARMONY:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            harmony[name] = importlib.metadata.version(name)
    warnings = []
    if len(harmony) > 1:
        warnings.append(
            "openai-harmony and oss-harmony overwrite each other's files; keep one with: "
            "pip uninstall openai-harmony oss-harmony && pip install oss-harmony"
        )
    has_engine = any(engine.problem is None for engine in engines.values())
    if has_engine and importlib.util.find_spec("llguidance") is None:
        warnings.append(
            "llguidance is not installed, so output= and an enforced tool_choice cannot be used; "
            "run: pip install llguidance"
        )
    if auto is not None and engines[auto].problem:
        warnings.append(f"auto takes {auto}, which cannot be used; mend it or name another engine")

    best = machine.best_engine
    has_best = best in machine.installed and engines[best].problem is None
    has_best &= not (best == "vllm" and machine.vllm_is_cpu_build)
    system = f"{platform.system()} {platform.machine()}"
    memory = psutil.virtual_memory().total
    return _Report(
        sdk=__version__,
        python=f"{platform.python_version()} at {sys.executable}",
        hardware=_Hardware(system, os.cpu_count(), memory, machine.gpus, machine.apple_silicon),
        engines=engines,
        auto=auto,
        reason=reason,
        harmony=harmony,
        warnings=warnings,
        best=best,
        install=None if has_best else selection.install_command(best),
        gguf=_gguf_advice(engines[GGUF_ENGINE], machine),
    )


def _gguf_advice(engine: _Engine, machine: selection.Machine) -> str:
    if engine.problem:
        is_best = machine.best_engine == GGUF_ENGINE
        return "needs llamacpp, the quickest engine on a CPU" if is_best else "needs llamacpp"
    if engine.device == "cpu" and (machine.gpus or machine.apple_silicon):
        return "runs on llamacpp, whose build lacks this GPU; reinstall llama-cpp-python for it"
    return "runs on llamacpp"


def _probe(engine: EngineName) -> _Engine:
    """Import the engine in a process of its own, since a broken one can crash."""
    if missing := selection.missing_modules(engine):
        return _Engine(problem=f"not installed (no {' or '.join(missing)})")
    command = [sys.executable, "-P", "-m", "sdk._engines.probe", engine]
    try:
        done = subprocess.run(command, capture_output=True, timeout=_PROBE_TIMEOUT, check=False)
    except subprocess.TimeoutExpired:
        return _Engine(problem=f"importing it took over {_PROBE_TIMEOUT} s")
    for line in reversed(done.stdout.splitlines()):
        with contextlib.suppress(msgspec.DecodeError):
            probed = msgspec.json.decode(line, type=_Engine)
            return msgspec.structs.replace(probed, lacks=_lacks(engine))
    return _Engine(problem=f"importing it ended the process with status {done.returncode}")


def _lacks(engine: EngineName) -> str | None:
    extra = ENGINES[engine].extra
    if extra is None or not (missing := extra.features - selection.features(engine)):
        return None
    names = ", ".join(name for each, name in selection.FEATURE_NAMES.items() if each in missing)
    return f"its [{extra.name}] extra adds {names}"


def _engine_row(engine: _Engine) -> str:
    works = f"{engine.version} on {engine.device}"
    return engine.problem or (f"{works}; {engine.lacks}" if engine.lacks else works)


def _as_text(report: _Report) -> str:
    hardware = report.hardware
    gpus = ", ".join(hardware.gpus) or ("Apple silicon" if hardware.apple_silicon else "no GPU")
    memory = f"{hardware.memory_bytes / 2**30:.0f} GiB"
    rows = [
        ("sdk", report.sdk),
        ("python", report.python),
        ("hardware", f"{hardware.system}, {hardware.cores} cores, {memory}, {gpus}"),
        *((name, _engine_row(engine)) for name, engine in report.engines.items()),
        ("auto", f"{report.auto or 'none'}: {report.reason}"),
        ("gguf", report.gguf),
        ("harmony", ", ".join(map(" ".join, report.harmony.items())) or "not installed"),
        ("best fit", report.install or f"{report.best}, which is installed"),
        *(("warning", warning) for warning in report.warnings),
    ]
    return "\n".join(f"{label:<9} {value}" for label, value in rows)
