"""Open a file of prompts, of whichever format."""

from collections.abc import Iterator
from pathlib import Path

from sdk._tables.delimited import find_header, read_delimited
from sdk._tables.json_values import read_json
from sdk._tables.prompts import PromptSource
from sdk._tables.table import Format, Record, Table, plain_name
from sdk._tables.text import TextFile
from sdk._types.errors import InvalidRequestError

SUFFIXES: dict[str, Format] = {
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "json"),
    **dict.fromkeys([".csv", ".tsv", ".tab"], "csv"),
    **dict.fromkeys([".parquet", ".pq"], "parquet"),
    ".txt": "text",
}


def read_table(
    path: Path, source: PromptSource, *, kind: Format | None, encoding: str | None
) -> Table:
    """Read the file through, and raise whatever is wrong with it."""
    if not path.is_file():
        raise InvalidRequestError(f"{path} is not a file; the input is read more than once")
    try:
        table = _read(path, source, kind, encoding)
    except OSError as error:
        raise InvalidRequestError(f"{path} cannot be read ({error.strerror})") from error
    if not table.length:
        raise InvalidRequestError(f"{path} has no rows")
    if not source.is_among([plain_name(name) for name in table.columns]):
        columns = ", ".join(map(repr, table.columns[:30]))
        raise InvalidRequestError(f"{path} has the columns {columns}, and {source.missing}")
    return table


def _read(path: Path, source: PromptSource, given: Format | None, encoding: str | None) -> Table:
    kind = given or SUFFIXES.get(path.suffix.lower())
    if kind == "parquet":
        from sdk._tables.parquet import read_parquet

        return read_parquet(path)
    file = TextFile(path, encoding)
    if kind is None:
        raise InvalidRequestError(
            f"{path} does not end in one of {' '.join(SUFFIXES)}; say what it is with --format"
        )
    if kind == "json":
        return read_json(file)
    if kind == "csv" or (given is None and _is_sheet(file, source)):
        return read_delimited(file, source.is_among, source.missing)
    return _read_lines(file)


def _is_sheet(file: TextFile, source: PromptSource) -> bool:
    """Excel saves a sheet with tabs as `.txt`."""
    header = find_header(file, source.is_among)
    return header is not None and header.delimiter == "\t"


def _read_lines(file: TextFile) -> Table:
    def records() -> Iterator[Record]:
        for number, line in enumerate(file.lines(), 1):
            if line.strip():
                yield Record(number, {"prompt": line.removesuffix("\n")})

    return Table(file.path, "text", ["prompt"], sum(1 for _ in records()), records)
