"""Write a table again, with the results beside its columns."""

import codecs
import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeAlias

from sdk._tables.cells import as_json, as_text, escape_formula
from sdk._tables.table import ResultCells, Table
from sdk._types.errors import InvalidRequestError

Writer: TypeAlias = Callable[[BinaryIO, Table, dict[str, type], ResultCells], None]
"""Its dict has the heading and the kind of each result column."""


def writer_for(path: Path) -> Writer:
    match path.suffix.lower():
        case ".jsonl" | ".ndjson":
            return _write_lines
        case ".csv":
            return partial(_write_delimited, ",")
        case ".tsv":
            return partial(_write_delimited, "\t")
        case ".parquet" | ".pq":
            from sdk._tables.parquet import write_parquet

            return write_parquet
    raise InvalidRequestError(
        f"--out must end in .jsonl, .csv, .tsv or .parquet, not {path.name!r}"
    )


def _write_lines(file: BinaryIO, table: Table, added: dict[str, type], result: ResultCells) -> None:
    for index, record in enumerate(table.records()):
        cells = dict(zip(added, result(index, record), strict=True))
        file.write(as_json(record.cells | cells) + b"\n")


def _write_delimited(
    delimiter: str, file: BinaryIO, table: Table, added: dict[str, type], result: ResultCells
) -> None:
    def kept(value: object) -> str:
        """A CSV's own cells stay as they are. Text from elsewhere must not become a formula."""
        return as_text(value) if table.format == "csv" else escape_formula(value)

    writer = csv.writer(codecs.getwriter("utf-8")(file), delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow([*map(kept, table.columns), *map(escape_formula, added)])
    for index, record in enumerate(table.records()):
        inputs = (kept(record.cells.get(name)) for name in table.columns)
        writer.writerow([*inputs, *map(escape_formula, result(index, record))])
