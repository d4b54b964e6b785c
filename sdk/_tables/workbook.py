"""A sheet of an Excel workbook. Imported only when it is needed, since openpyxl is slow to load."""

import contextlib
import datetime
import itertools
import logging
import pickle
import re
import warnings
import zipfile
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, TypeAlias

import openpyxl
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.styles.numbers import is_datetime

from sdk._tables.cells import as_text
from sdk._tables.headers import ROWS_ABOVE, are_titles, names_prompt, repeated_name
from sdk._tables.snapshot import Snapshot, Spool, check_inflation
from sdk._tables.table import CellError, Record, Table, Wanted, distinct
from sdk._tables.text import ROW_LIMIT
from sdk._types.errors import InvalidRequestError, SDKError

if TYPE_CHECKING:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

log = logging.getLogger("sdk")

_Cell: TypeAlias = Cell | MergedCell

_MOST_ROWS = 2**20  # Excel's own limit.
_CONTROL = re.compile(r"_x00([01][0-9A-Fa-f])_")  # Excel's escape, which openpyxl leaves.
_UNCALCULATED = re.compile(rb"""fullCalcOnLoad=["'](1|true)""")


def read_workbook(source: Snapshot, wanted: Wanted, missing: str, title: str | None) -> Table:
    try:
        with warnings.catch_warnings(), contextlib.closing(_Workbook(source)) as book:
            return _read_sheet(book, _choose(book, wanted, title), wanted, missing)
    except SDKError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers meet in a damaged file.
        is_old = source.read_at(0, 4) == b"\xd0\xcf\x11\xe0"
        cause = "it has a password, or is an .xls; save it as plain .xlsx" if is_old else error
        raise InvalidRequestError(f"{source.path} cannot be read as a workbook: {cause}") from error


class _Workbook:
    def __init__(self, source: Snapshot) -> None:
        self.source = source
        with zipfile.ZipFile(source.open()) as archive:
            # zipfile never inflates a member past the size that is stated for it.
            inflated = sum(member.file_size for member in archive.infolist())
            check_inflation(source.path, source.packed_size, inflated)
            has_index = "xl/workbook.xml" in archive.namelist()
            self._is_uncalculated = has_index and _UNCALCULATED.search(
                archive.read("xl/workbook.xml")
            )
        warnings.simplefilter("ignore")  # Of styles and extensions that openpyxl would not save.
        warnings.filterwarnings("error", "Cell .* is marked as a date")  # It would be `#VALUE!`.
        # openpyxl gives either a formula or its result, and both are needed.
        self._values, self._formulas = (
            openpyxl.load_workbook(source.open(), read_only=True, data_only=only, keep_links=False)
            for only in (True, False)
        )
        self.titles = [sheet.title for sheet in self._values.worksheets]
        self.visible = [t for t in self.titles if self._values[t].sheet_state == "visible"]

    def close(self) -> None:
        self._values.close()
        self._formulas.close()

    def fault(self, title: str, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"{self.source.path}, sheet {title!r}: {cause}")

    def top(self, title: str) -> list[list[str]]:
        rows = itertools.islice(_cells(self._values[title]), ROWS_ABOVE)
        return [[as_text(_value(cell)) for cell in row] for row in rows]

    def rows(self, title: str) -> Iterator[tuple[int, list[object]]]:
        pairs = zip(_cells(self._values[title]), _cells(self._formulas[title]), strict=True)
        for number, (cells, formulas) in enumerate(pairs, 1):
            for cell, formula in zip(cells, formulas, strict=True):
                if formula.data_type == "f" and self._lacks_result(cell):
                    raise self.fault(
                        title,
                        f"the formula in {cell.coordinate} has no saved result; "
                        "open the workbook in a spreadsheet, and save it",
                    )
            values = [_value(cell) for cell in cells]
            if sum(len(value) for value in values if isinstance(value, str)) > ROW_LIMIT:
                raise self.fault(title, f"row {number:,} holds over {ROW_LIMIT:,} characters")
            if number > _MOST_ROWS:
                raise self.fault(title, f"a sheet may hold at most {_MOST_ROWS:,} rows")
            yield number, values

    def _lacks_result(self, cell: _Cell) -> bool:
        """Libraries calculate nothing: they save no result, or 0 and a flag on the workbook."""
        is_placeholder = cell.value is None or (cell.value == 0 and bool(self._is_uncalculated))
        return cell.data_type == "n" and is_placeholder


def _cells(sheet: "ReadOnlyWorksheet") -> Generator[tuple[_Cell, ...], None, None]:
    sheet.reset_dimensions()  # Some programs state too few, and the other rows would be lost.
    return sheet.iter_rows()  # type: ignore[misc]  # Its stub binds this to another class.


def _value(cell: _Cell) -> object:
    value = cell.value
    if isinstance(value, str):
        text = _CONTROL.sub(lambda code: chr(int(code[1], 16)), value)
        return CellError(text) if cell.data_type == "e" else re.sub(r"\r\n?", "\n", text)
    if isinstance(value, datetime.datetime):
        is_day = is_datetime(cell.number_format.lower()) == "date" and not any(
            value.timetuple()[3:6]
        )
        return value.date() if is_day and not value.microsecond else value
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        value = int(value)
    if type(value) is int and value >= 0 and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # A postcode, or some other code.
    return value


def _choose(book: _Workbook, wanted: Wanted, title: str | None) -> str:
    if title is not None:
        if not (named := [t for t in book.titles if t.casefold() == title.casefold()]):
            raise InvalidRequestError(
                f"{book.source.path} has no sheet {title!r}, only {_listed(book.titles)}"
            )
        return named[0]
    tops = {t: top for t in book.visible if any(map(any, top := book.top(t)))}
    if not tops:
        raise InvalidRequestError(f"{book.source.path} has no rows")
    found = [t for t, top in tops.items() if _header(top, wanted)[1]]
    if len(found) > 1:
        raise InvalidRequestError(
            f"{book.source.path} has prompts in the sheets {_listed(found)}; choose with --sheet"
        )
    if found and len(tops) > 1:
        log.warning("Reading the sheet %r of %s", found[0], book.source.path)
    return found[0] if found else next(iter(tops))


def _header(top: list[list[str]], wanted: Wanted) -> tuple[int, bool]:
    """The number of the first row that names the prompt, or 0, and whether it is the header."""
    for above, names in enumerate(top):
        if names_prompt(names, wanted):
            return above + 1, are_titles(top[:above], names)
    return 0, False


def _read_sheet(book: _Workbook, title: str, wanted: Wanted, missing: str) -> Table:
    source, top = book.source, book.top(title)
    start, is_header = _header(top, wanted)
    if not is_header:
        first = _listed(next(filter(any, top), [])[:30])[:200]
        cause = f"it starts with {first}, and {missing}" if first else "it has no rows"
        remedy = f". If row {start} is the header, delete the rows above it" if start else ""
        raise book.fault(title, cause + remedy)
    names = top[start - 1]
    if name := repeated_name(names, wanted):
        raise book.fault(title, f"two columns are called {name!r}; rename one")
    if start > 1:
        log.warning("Taking row %d of %s as its header", start, source.path)
    named = {place: name for place, name in enumerate(names) if name.strip()}
    filled, length = set(named), 0

    def pickled() -> Iterator[bytes]:
        nonlocal length
        for number, values in itertools.islice(book.rows(title), start, None):
            cells = {place: value for place, value in enumerate(values) if value is not None}
            shown = {at for at, v in cells.items() if not isinstance(v, str) or v.strip()}
            if shown and not (len(named) > 1 and cells == named):
                filled.update(shown)
                length += 1
                yield pickle.dumps((number, cells))

    spool = Spool(pickled(), source.path, source.folder)  # A job makes several passes; XML is slow.
    places = sorted(filled)
    columns = distinct(named.get(place, "") for place in places)

    def records() -> Iterator[Record]:
        with spool.open() as file:
            for _ in range(length):
                number, cells = pickle.load(file)
                yield Record(number, dict(zip(columns, map(cells.get, places), strict=True)))

    return Table(source, "xlsx", columns, length, records)


def _listed(names: list[str]) -> str:
    return ", ".join(map(repr, names))
