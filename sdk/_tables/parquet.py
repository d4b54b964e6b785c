"""Parquet, in and out. Imported only when it is needed, since pyarrow is optional."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from sdk._batch.columns import COUNTS
from sdk._tables.cells import as_text
from sdk._tables.table import Record, Table
from sdk._types.errors import InvalidRequestError

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise InvalidRequestError("Parquet needs pyarrow; install the `parquet` extra") from error

_ROWS = 1024


def read_parquet(path: Path) -> Table:
    def records() -> Iterator[Record]:
        rows = (row for batch in _batches(path) for row in batch.to_pylist())
        return itertools.starmap(Record, enumerate(rows, 1))

    try:
        columns = pq.read_schema(path).names
        length = sum(1 for _ in records())
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InvalidRequestError(f"{path} cannot be read as Parquet: {error}") from error
    if twice := [name for name in columns if columns.count(name) > 1]:
        raise InvalidRequestError(f"{path} has two columns called {twice[0]!r}; rename one")
    return Table(path, "parquet", columns, length, records)


def write_parquet(
    file: BinaryIO, table: Table, added: dict[str, str], results: Iterable[Sequence[object]]
) -> None:
    """`added` maps each result column to its name in the file."""
    rows = iter(results)
    batches = _batches(table.path) if table.format == "parquet" else _converted(table)
    joined = (with_results(b, added, list(itertools.islice(rows, len(b)))) for b in batches)
    first = next(joined)
    with pq.ParquetWriter(file, first.schema) as writer:
        for part in itertools.chain([first], joined):
            writer.write_table(part)


def with_results(
    inputs: pa.Table, added: dict[str, str], results: Sequence[Sequence[object]]
) -> pa.Table:
    for place, (column, name) in enumerate(added.items()):
        kind = pa.int64() if column in COUNTS else pa.string()
        inputs = inputs.append_column(name, _array([row[place] for row in results], kind))
    return inputs


def _batches(path: Path) -> Iterator[pa.Table]:
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(_ROWS):
            yield pa.Table.from_batches([batch])


def _converted(table: Table) -> Iterator[pa.Table]:
    seen: dict[str, set[str]] = {name: set() for name in table.columns}
    for record in table.records():
        for name, value in record.cells.items():
            seen[name].add(_kind(value))
    kinds = {name: _common_type(found - {"NoneType"}) for name, found in seen.items()}
    records = table.records()
    while part := list(itertools.islice(records, _ROWS)):
        yield pa.table({n: _array([r.cells.get(n) for r in part], k) for n, k in kinds.items()})


def _kind(value: object) -> str:
    if type(value) is int and abs(value) > 2**53:
        return "long" if abs(value) < 2**63 else "huge"
    return type(value).__name__


def _common_type(kinds: set[str]) -> pa.DataType:
    """What no one type holds exactly is kept as JSON text."""
    if kinds == {"bool"}:
        return pa.bool_()
    if kinds and kinds <= {"int", "long"}:
        return pa.int64()
    return pa.float64() if kinds and kinds <= {"int", "float"} else pa.string()


def _array(values: list[object], kind: pa.DataType) -> "pa.Array[pa.Scalar[pa.DataType]]":
    if kind == pa.string():
        values = [None if value is None else as_text(value) for value in values]
    return pa.array(values, kind)
