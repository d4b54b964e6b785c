"""Tell a table's header from the titles above it, and from a row that happens to look like one."""

import re
from collections.abc import Sequence

from sdk._tables.table import Wanted, plain_name

ROWS_ABOVE = 50
"""The header is among this many rows from the top."""

_TITLE_LINES = 3
_NUMBER = re.compile(r"[-+]?\d[\d.,:/T -]*")


def names_prompt(names: Sequence[str], wanted: Wanted) -> bool:
    return wanted([plain_name(name) for name in names])


def repeated_name(names: Sequence[str], wanted: Wanted) -> str | None:
    """A name that the prompt needs, and that two columns have."""
    for name in dict.fromkeys(filter(None, names)):
        if names.count(name) > 1 and not names_prompt([n for n in names if n != name], wanted):
            return name
    return None


def are_titles(above: Sequence[Sequence[str]], names: Sequence[str]) -> bool:
    """Whether the rows above `names` can be skipped: none may be a header or a row of data."""
    header = _filled(names)
    rows = [row for row in above if _filled(row)]
    has_number = any(map(_NUMBER.fullmatch, header))
    for row in rows:
        cells = _filled(row)
        if len(cells) > 1 and not cells[0].endswith(":"):  # As `Author:` is.
            unnamed_index = not row[0].strip()
            if has_number or len(cells) + unnamed_index >= len(header):
                return False
    if len(header) > 1 or not rows:
        return True
    # In one column every line is a full row, so only a few, that read as a title, are let go.
    is_phrase = len(" ".join(rows[0]).split()) > 1
    is_set_apart = not _filled(above[-1])
    if len(rows) == 1:
        return is_phrase or is_set_apart
    return is_phrase and is_set_apart and len(rows) <= _TITLE_LINES


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]
