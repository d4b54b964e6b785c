"""Reads the versions that a project asks for, from a requirements file or a lock file."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

import chardet
import click
from packaging.requirements import InvalidRequirement, Requirement

from stubgen.errors import BuildError

_INCLUDE = re.compile(r"(?:-[rc]|--requirement|--constraint)[ =]*(.+)")
# The stubs describe a library as it is on Linux.
_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
_UNICODE = ["ascii", "utf-8", "utf-8-sig"]
_UNICODE += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_LEGACY = ["cp1252", "cp1251", "cp932", "gb18030", "big5hkscs", "cp949"]


def read_pins(path: Path, seen: frozenset[Path] = frozenset()) -> Iterator[Requirement]:
    if path.resolve() in seen:
        return
    try:
        text = _read_text(path)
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


def _read_text(path: Path) -> str:
    data = path.read_bytes()
    guess = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _LEGACY, compat_names=False
    )
    # chardet names none for text that starts as a binary format does, such as `BMTrain==1.0`.
    encoding = guess["encoding"] or "utf-8"
    if encoding not in _UNICODE:
        click.echo(f"Reading {click.format_filename(path)} as {encoding}", err=True)
    return data.decode(encoding)


def _locked(path: Path, text: str) -> Iterator[Requirement]:
    lock = tomllib.loads(text)
    if not (entries := lock.get("package") or lock.get("packages")):
        raise BuildError(f"{path} locks no packages; give uv.lock, pylock.toml or requirements")
    for entry in entries:
        if "version" in entry:
            pin = f"{entry.get('name')}=={entry['version']}"
            markers = " or ".join(f"({each})" for each in entry.get("resolution-markers", []))
            yield Requirement(f"{pin}; {markers}" if markers and "extra" not in markers else pin)
