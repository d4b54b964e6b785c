"""CSV and TSV. The header is the first row that names the prompt's column."""

import contextlib
import csv
import itertools
import logging
from collections.abc import Iterator
from dataclasses import dataclass

from sdk._tables.table import Record, Table, Wanted, distinct, plain_name
from sdk._tables.text import ROW_LIMIT, TextFile
from sdk._types.errors import InvalidRequestError

log = logging.getLogger("sdk")

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_LINES_ABOVE = 50


@dataclass(frozen=True)
class Header:
    names: list[str]
    line: int
    delimiter: str
    is_spaced: bool
    """A space follows each delimiter."""


def find_header(file: TextFile, wanted: Wanted) -> Header | None:
    with contextlib.closing(file.lines()) as lines:
        for number, line in enumerate(itertools.islice(lines, _LINES_ABOVE), 1):
            splits = [(d, names) for d in _DELIMITERS if wanted(_plain(names := _split(line, d)))]
            if splits:
                delimiter, names = max(splits, key=lambda split: len(split[1]))
                if len(names) == 1:
                    # With one column, a comma in a row can only be text.
                    return Header(names, number, _NO_DELIMITER, is_spaced=False)
                is_spaced = line.count(f"{delimiter} ") >= len(names) - 1
                return Header(_split(line, delimiter, is_spaced), number, delimiter, is_spaced)
    return None


def read_delimited(file: TextFile, wanted: Wanted, missing: str) -> Table:
    csv.field_size_limit(2 * ROW_LIMIT)
    header = find_header(file, wanted)
    if header is None:
        first = next(filter(str.strip, file.lines()), "").strip()
        cause = f"starts with {first[:200]!r}, and {missing}" if first else "has no rows"
        raise InvalidRequestError(f"{file.path} {cause}")
    for name in set(filter(None, header.names)):
        others = _plain([other for other in header.names if other != name])
        if header.names.count(name) > 1 and not wanted(others):
            raise file.fault(header.line, f"two columns are called {name!r}; rename one")
    if header.line > 1:
        log.warning("Taking line %d of %s as its header", header.line, file.path)
    try:
        return _scan(file, header, quoted=True)
    except _BadQuote:
        if header.delimiter != "\t":
            raise
    return _scan(file, header, quoted=False)  # Many programs write TSV with no quoting at all.


class _BadQuote(InvalidRequestError):
    pass


def _scan(file: TextFile, header: Header, *, quoted: bool) -> Table:
    filled = {place for place, name in enumerate(header.names) if name.strip()}
    unnamed = set(range(len(header.names))) - filled
    length = 0
    for _, cells in _rows(file, header, quoted):
        filled |= {place for place in unnamed if cells[place]}
        length += 1
    places = sorted(filled)
    columns = distinct(header.names[place] for place in places)

    def records() -> Iterator[Record]:
        for line, cells in _rows(file, header, quoted):
            yield Record(line, {name: cells[at] for name, at in zip(columns, places, strict=True)})

    return Table(file.path, "csv", columns, length, records)


def _rows(file: TextFile, header: Header, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    start, size = header.line + 1, 0

    def lines() -> Iterator[str]:
        nonlocal size
        for line in itertools.islice(file.lines(), header.line, None):
            if (size := size + len(line)) > ROW_LIMIT + 1:
                raise file.too_long(start)
            yield line

    reader = csv.reader(
        lines(),
        delimiter=header.delimiter,
        skipinitialspace=header.is_spaced,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
    )
    width = len(header.names)
    named = max(place for place, name in enumerate(header.names) if name.strip()) + 1
    try:
        for cells in reader:
            is_header_again = width > 1 and cells == header.names
            if "".join(cells).strip() and not is_header_again:
                if len(cells) < named or "".join(cells[width:]).strip():
                    raise file.fault(
                        start,
                        f"the header has {named} columns, but this row has {len(cells)}; "
                        f"put quotes around a cell that holds {header.delimiter!r} or a line break",
                    )
                yield start, (cells + [""] * width)[:width]
            start, size = header.line + reader.line_num + 1, 0
    except csv.Error as error:
        is_open = "end of data" in str(error)
        cause = "a quote is never closed" if is_open else "text follows a closing quote"
        raise _BadQuote(*file.fault(start, f'{cause}; inside quotes, write " as ""').args) from None


def _split(line: str, delimiter: str, is_spaced: bool = True) -> list[str]:
    return next(csv.reader([line.rstrip("\n")], delimiter=delimiter, skipinitialspace=is_spaced))


def _plain(names: list[str]) -> list[str]:
    return [plain_name(name) for name in names]
