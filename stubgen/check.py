"""Finds stubs that describe another release than the one that is installed or pinned."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from stubgen.errors import BuildError
from stubgen.installed import Environment
from stubgen.pins import applies_on_linux

_SUMMARY = re.compile(r"Type stubs for (\S+) (\d\S*)")
# Without the second library's types, every tensor in the first one's stubs is `Any`.
_COMPANIONS = {"vllm": "torch", "mlx-lm": "mlx"}


@dataclass
class Findings:
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    remedy: list[str] = field(default_factory=list)
    """Shell commands."""


def check(environment: Environment, requirements: Iterable[Requirement]) -> Findings:
    described = _described(environment)
    if not described:
        raise BuildError(f"no stubs that stubgen wrote are installed for {environment.python}")
    pins: dict[str, list[Requirement]] = {}
    for requirement in requirements:
        pins.setdefault(canonicalize_name(requirement.name), []).append(requirement)

    findings = Findings()
    wanted = {name: f"{name}=={version.public}" for name, version in described.items()}
    stale = []
    for name, version in described.items():
        demands = _demands(name, environment, pins)
        unmet = {source: spec for source, spec in demands.items() if not _meets(version, spec)}
        for source, specifier in unmet.items():
            findings.faults.append(
                f"{name}: the stubs are for {version}, but {specifier} is {source}"
            )
            wanted[name] = f"{name}{specifier}"
        if unmet:
            stale.append(name)
        else:
            state = f"as {' and '.join(demands)}" if demands else "neither installed nor pinned"
            findings.notes.append(f"{name}: the stubs are for {version}, which is {state}")
    for name, companion in _COMPANIONS.items():
        if name in described and companion not in described and not environment.find(companion):
            findings.faults.append(
                f"{name}: its stubs have no {companion} types, so tensors are Any"
            )
            wanted[companion] = companion + str(
                _demands(companion, environment, pins).get("pinned", "")
            )
            stale.append(companion)
    if stale:
        # A library's attributes are inferred from its companion, so the two are built together.
        pairs = [pair for pair in _COMPANIONS.items() if set(pair) & set(stale)]
        names = [n for n in wanted if n in stale or any(n in pair for pair in pairs)]
        folders = [f"./stubs/{name.replace('-', '_')}" for name in names]
        findings.remedy = [
            f"python -m stubgen build {shlex.join(wanted[name] for name in names)} --out stubs",
            shlex.join([environment.python, "-m", "pip", "install", *folders]),
        ]
    return findings


def _described(environment: Environment) -> dict[str, Version]:
    return {
        name.removesuffix("-stubs"): Version(summary[2])
        for name, found in sorted(environment.distributions.items())
        if name.endswith("-stubs")
        and (summary := _SUMMARY.fullmatch(str(found.metadata.json.get("summary", ""))))
    }


def _demands(
    name: str, environment: Environment, pins: dict[str, list[Requirement]]
) -> dict[str, SpecifierSet]:
    demands = {}
    if found := environment.find(name):
        demands["installed"] = SpecifierSet(f"=={Version(found.version).public}")
    own = pins.get(name, [])
    clauses = [str(pin.specifier) for pin in [*filter(applies_on_linux, own)] or own]
    # A build such as `+cpu` has the same types.
    if specifier := SpecifierSet(re.sub(r"\+[\w.]+", "", ",".join(clauses))):
        demands["pinned"] = specifier
    return demands


def _meets(version: Version, specifier: SpecifierSet) -> bool:
    return specifier.contains(version.public, prereleases=True)
