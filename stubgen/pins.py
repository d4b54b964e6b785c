"""Reads the versions that a project asks for, from a requirements file or a lock file."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from stubgen.errors import BuildError

_INCLUDE = re.compile(r"(?:-[rc]|--requirement|--constraint)[ =]*(.+)")
# The stubs describe a library as it is on Linux.
_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}


def read_pins(path: Path, seen: frozenset[Path] = frozenset()) -> Iterator[Requirement]:
    if path.resolve() in seen:
        return
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
        if path.suffix in (".lock", ".toml"):
            yield from _locked(path, text)
            return
    except (OSError, ValueError) as error:
        raise BuildError(f"{path} cannot be read: {error}") from error
    for whole in re.sub(r"\\\r?\n", " ", text).splitlines():
        line = re.sub(r"(^|\s)#.*", "", whole).strip()
        if included := _INCLUDE.fullmatch(line):
            yield from read_pins(path.parent / included[1], seen | {path.resolve()})
        elif line and not line.startswith(("-", ".", "/")) and not re.match(r"[\w+]+://", line):
            try:
                yield Requirement(re.sub(r"\s--.*", "", line))
            except InvalidRequirement:
                raise BuildError(f"{path} holds {line[:100]!r}, which is no requirement") from None


def applies_on_linux(requirement: Requirement) -> bool:
    return requirement.marker is None or requirement.marker.evaluate(_LINUX)


def _locked(path: Path, text: str) -> Iterator[Requirement]:
    lock = tomllib.loads(text)
    if not (entries := lock.get("package") or lock.get("packages")):
        raise BuildError(f"{path} locks no packages; give uv.lock, pylock.toml or requirements")
    for entry in entries:
        if "version" in entry:
            pin = f"{entry.get('name')}=={entry['version']}"
            markers = " or ".join(f"({each})" for each in entry.get("resolution-markers", []))
            yield Requirement(f"{pin}; {markers}" if markers and "extra" not in markers else pin)
