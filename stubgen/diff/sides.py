"""Opens the two releases that are compared: each a requirement, a wheel or a folder of stubs."""

from collections.abc import Callable
from pathlib import Path

from stubgen.acquire import acquire
from stubgen.diff.release import Release
from stubgen.errors import BuildError


def open_sides(
    old: str, new: str, scratch: Path, report: Callable[[str], None]
) -> tuple[Release, Release]:
    """Each holds only the packages that both have. Their files may be under `scratch`."""
    sides = [_files(old, scratch / "old", report), _files(new, scratch / "new", report)]
    before, after = ({name for name in files if "." not in name} for files in sides)
    if not (shared := before & after):
        raise BuildError(
            f"{old} holds {', '.join(sorted(before))} and {new} holds {', '.join(sorted(after))}; "
            "give two releases of one library"
        )
    if alone := before ^ after:
        report(f"Not compared, since only one side has them: {', '.join(sorted(alone))}")
    first, second = (
        Release(
            {name: path for name, path in files.items() if name.partition(".")[0] in shared},
            _is_folder(side),
            report,
        )
        for side, files in zip((old, new), sides, strict=True)
    )
    return first, second


def _is_folder(side: str) -> bool:
    """A bare name is a requirement, even beside the library's checkout."""
    folder = Path(side)
    return folder.is_dir() and (folder.name != side or bool(_stub_packages(folder)))


def _files(side: str, root: Path, report: Callable[[str], None]) -> dict[str, Path]:
    if not _is_folder(side):
        if Path(side).name != side and ":" not in side and not side.endswith(".whl"):
            raise BuildError(f"there is no folder of stubs at {side}")
        libraries = acquire(side, root, report=report)
        return {name: path for library in libraries for name, path in library.files.items()}
    files = {}
    for package in _stub_packages(Path(side)):
        for path in sorted(package.rglob("*.pyi")):
            parts = path.relative_to(package).with_suffix("").parts
            name = ".".join([package.name.removesuffix("-stubs"), *parts])
            files[name.removesuffix(".__init__")] = path
    if not files:
        raise BuildError(
            f"{side} holds no stubs: neither it nor a folder in it has an __init__.pyi"
        )
    return files


def _stub_packages(folder: Path) -> list[Path]:
    inits = [*folder.glob("__init__.pyi")] or sorted(folder.glob("*/__init__.pyi"))
    return [init.parent.absolute() for init in inits]
