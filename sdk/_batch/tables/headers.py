"""Tell a table's header from the titles above it, and from a row that happens to look like one."""

import itertools
import re
from collections.abc import Sequence

from sdk._batch.tables.table import HasPrompt, normalize_name
from sdk._types.errors import InvalidRequestError

ROWS_ABOVE = 50
"""The header is among this many rows from the top."""

_TITLE_LINES = 3
_NUMBER = re.compile(r"[-+]?\d[\d.,:/T -]*")


class AmbiguousHeader(InvalidRequestError):
    """The row that names the prompt's column could be the header, or a row under another."""


def names_prompt(names: Sequence[str], has_prompt: HasPrompt) -> bool:
    return has_prompt([normalize_name(name) for name in names])


def repeated_name(names: Sequence[str], has_prompt: HasPrompt) -> str | None:
    """A name that the prompt needs, and that two columns have."""
    for name in dict.fromkeys(filter(None, names)):
        if names.count(name) > 1 and not names_prompt([n for n in names if n != name], has_prompt):
            return name
    return None


def ambiguous_header_message(first: str, missing: str, unit: str, number: int) -> str:
    """The error for a table whose header is either its `first` row or a later one."""
    return (
        f"it is not clear which {unit} is the header. If it is {first}, then {missing}. "
        f"If {unit} {number} is the header, delete the {unit}s above it"
    )


def are_titles(above: Sequence[Sequence[str]], names: Sequence[str], below: Sequence[str]) -> bool:
    """Whether the rows above `names` can be skipped: none may be a header or a row of data."""
    if not (rows := [row for row in above if _filled(row)]):
        return True
    header = _filled(names)
    # With a blank row on each side, the table may just be double-spaced.
    is_set_apart = not _filled(above[-1]) and bool(_filled(below))
    tabular = [row for row in rows if _is_tabular(row)]
    if any(_NUMBER.fullmatch(_filled(row)[0]) for row in tabular[1:]):
        return False  # A numbered row, under a header.
    has_number = any(map(_NUMBER.fullmatch, header))
    is_as_wide = any(len(_filled(row)) + (not row[0].strip()) >= len(header) for row in tabular)
    if is_set_apart:
        if tabular and (_NUMBER.fullmatch(header[0]) or (has_number and is_as_wide)):
            return False
    elif tabular:
        # A row may have more cells than its header, so a narrow row above proves nothing.
        adjoining = list(itertools.takewhile(_filled, reversed(above))) or rows
        close = [row for row in adjoining if _is_tabular(row)]
        if has_number or is_as_wide or len(close) > 1 or not all(map(_names_groups, close)):
            return False
    if len(header) > 1:
        return True
    # In one column every line is a full row, so only a few, that read as a title, are skipped.
    lines = [" ".join(_filled(row)) for row in rows]
    return len(lines) <= _TITLE_LINES and (is_set_apart or _read_as_title(lines))


def _is_tabular(row: Sequence[str]) -> bool:
    cells = _filled(row)
    return len(cells) > 1 and not cells[0].endswith(":")  # As `Author:` does.


def _names_groups(row: Sequence[str]) -> bool:
    """As `Input,,Meta` does: cells that are merged over several columns leave gaps."""
    places = [place for place, cell in enumerate(row) if cell.strip()]
    return places[-1] - places[0] >= len(places)


def _read_as_title(lines: Sequence[str]) -> bool:
    if len(lines) == 1:
        return " " in lines[0] or lines[0][0].isupper()
    return all(" " in line and not line[0].islower() and line[-1] != "?" for line in lines)


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]
