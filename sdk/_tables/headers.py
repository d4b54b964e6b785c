"""Tell a table's header from the titles above it, and from a row that happens to look like one."""

import difflib
import itertools
import logging
import re
import statistics
from collections.abc import Sequence
from pathlib import Path

from sdk._tables.table import normalize_name
from sdk._types.errors import InvalidRequestError

DEFAULT_COLUMNS = ("prompt", "messages")
ROWS_ABOVE = 50
"""The header is among this many rows from the top."""

_TITLES = 2  # More lines than this are titles only if a blank row sets them apart.
_NUMBER = re.compile(r"[-+]?\d[\d.,:/T -]*")
_SENTENCE = re.compile(r"[.?!\u3002\uff01\uff1f]\Z|\n|\A(\S+\s+){10}")
_DATED = re.compile(r"(\w+:? ){1,3}\d{1,4}([-./]\d{1,4}){2}[\d:T ]*")


class AmbiguousHeader(InvalidRequestError):
    """The row that names the prompt's column could be the header, or a row under another."""


class PromptColumns:
    """The columns that make a prompt: all of `names`, or if there are none, a default one."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.missing = (
            f"no header has {' and '.join(map(repr, names))}"
            if names
            else "no column is called 'prompt' or 'messages'; name one with --column"
        )

    def are_among(self, header: Sequence[str]) -> bool:
        found = set(map(normalize_name, header))
        if self.names:
            return found.issuperset(map(normalize_name, self.names))
        return not found.isdisjoint(DEFAULT_COLUMNS)

    def likeliest_header(self, rows: Sequence[Sequence[str]]) -> int:
        """Of rows that lack the names: the first that nearly has one, or is of the usual width."""
        names = [normalize_name(name) for name in self.names or DEFAULT_COLUMNS]
        width = statistics.mode([len(cells) for cells in map(_filled, rows) if cells[1:]] or [1])

        def likeness(place: int) -> tuple[bool, bool]:
            cells = [normalize_name(cell[:200]) for cell in _filled(rows[place])]
            is_near = any(difflib.get_close_matches(name, cells, cutoff=0.8) for name in names)
            return is_near, len(cells) >= width

        return max(range(len(rows)), key=likeness)

    def repeated_in(self, header: Sequence[str]) -> str | None:
        """A name that the prompt needs, and that two columns have."""
        for name in dict.fromkeys(filter(None, header)):
            if header.count(name) > 1 and not self.are_among([n for n in header if n != name]):
                return name
        return None


def ambiguous_header_message(first: str, missing: str, unit: str, number: int) -> str:
    """The error for a table whose header is either its `first` row or a later one."""
    return (
        f"it is not clear which {unit} is the header. If it is {first}, then {missing}. "
        f"If {unit} {number} is the header, delete the {unit}s above it. If there is none, add one"
    )


def note_skipped(path: Path, unit: str, number: int) -> None:
    logging.getLogger("sdk").warning(
        "Taking %s %d of %s as its header, and skipping all above it; "
        "if that has rows, put a header over them",
        unit,
        number,
        path,
    )


def are_titles(
    above: Sequence[Sequence[str]], names: Sequence[str], below: Sequence[Sequence[str]]
) -> bool:
    """Whether the rows above `names` can be skipped: none may be a header or a row of data.

    A blank row alone proves nothing, since tables have those too.
    """
    if not (rows := [row for row in above if _filled(row)]):
        return True
    header, after = _filled(names), _filled(below[0]) if below else []
    shapes = [_shape(row) for row in rows]
    alike = [row for row in below if _shape(row) in shapes]
    if tabular := [row for row in rows if _is_tabular(row)]:
        # With a blank row on each side, the table may just be double-spaced.
        is_set_apart = not _filled(above[-1]) and bool(after)
        if is_set_apart and normalize_name(header[0]) == "id" and after[0].isdigit():
            return not any(_filled(row)[0].isdigit() for row in rows)
        if tabular != rows[-1:]:  # Another row follows one that could be its header.
            return False
        (last,) = tabular
        if _shape(last) in map(_shape, alike):
            return False
        if len(_filled(last)) + (not last[0].strip()) >= len(header):
            return False
        # A row may have more cells than its header, so a narrow row above proves nothing.
        if is_set_apart:
            return not _NUMBER.fullmatch(header[0])
        return _names_groups(last) and not any(map(_NUMBER.fullmatch, header))
    if header[0].endswith(":") or (len(rows) > _TITLES and _filled(above[-1])):
        return False
    lines = [" ".join(_filled(row)) for row in rows]
    if any(line.endswith(("?", "\uff1f")) for line in lines):
        return False
    if any(len(_filled(row)) > 1 for row in alike):
        return False
    # In one column any line could be a row. So it is if a note beside one cell is all the rest.
    is_one_column = len(header) == 1 or (
        len(rows) > 1 and all(len(_filled(row)) <= 1 for row in below)
    )
    if not (is_one_column or alike):
        return True
    # Its words alone cannot tell a title from such rows. It needs the table's only blank row too.
    has_gaps = any(_filled(row) and not _filled(last) for last, row in itertools.pairwise(below))
    return not _filled(above[-1]) and not has_gaps and _read_as_title(lines)


def _is_tabular(row: Sequence[str]) -> bool:
    cells = _filled(row)
    return len(cells) > 1 and not cells[0].endswith(":")  # As `Author:` does.


def _shape(row: Sequence[str]) -> tuple[list[int], bool]:
    return _places(row), _is_tabular(row)


def _names_groups(row: Sequence[str]) -> bool:
    """As `Input,,Meta` does: cells that are merged over several columns leave gaps."""
    places = _places(row)
    return places[-1] - places[0] >= len(places)


def _read_as_title(lines: Sequence[str]) -> bool:
    """A title, and under it at most a line such as `Exported on 2024-05-01`."""
    title, *rest = lines
    if _SENTENCE.search(title):
        return False
    if rest:
        return " " in title and len(rest) == 1 and bool(_DATED.fullmatch(rest[0]))
    return " " in title or title[0].isupper()


def _places(row: Sequence[str]) -> list[int]:
    return [place for place, cell in enumerate(row) if cell.strip()]


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]
