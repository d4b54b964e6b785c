"""What every kind of input file looks like once it is open."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sdk._batch.tables.snapshot import Snapshot
from sdk._types.errors import InvalidRequestError

Format: TypeAlias = Literal["csv", "json", "parquet", "text", "xlsx"]
Wanted: TypeAlias = Callable[[Collection[str]], bool]
"""Whether columns with these names, as `plain_name` gives them, make a prompt."""


class Record(NamedTuple):
    line: int
    """Where it starts. For Parquet or a sheet, its number, from 1."""
    cells: dict[str, object]


@dataclass(frozen=True)
class Table:
    """It has been read through once, so its faults have been raised."""

    source: Snapshot
    format: Format
    columns: list[str]
    length: int
    records: Callable[[], Iterator[Record]]

    def fault(self, line: int, cause: object) -> InvalidRequestError:
        unit = "row" if self.format in ("parquet", "xlsx") else "line"
        return InvalidRequestError(f"{self.source.path}, {unit} {line:,}: {cause}")


class CellError(str):
    """What a spreadsheet shows in place of a value, such as `#N/A`."""


def plain_name(name: str) -> str:
    """A column's name without what people vary: case, and the space around and between words."""
    return "_".join(name.replace("\u200b", "").casefold().split())


def distinct(names: Iterable[str]) -> list[str]:
    """A name that has come before gets `.1`, `.2`, ..., as in pandas."""
    given = list(names)
    chosen: dict[str, None] = {}
    for name in given:
        new, repeats = name, 0
        while new in chosen or (repeats and new in given):
            repeats += 1
            new = f"{name}.{repeats}"
        chosen[new] = None
    return list(chosen)
