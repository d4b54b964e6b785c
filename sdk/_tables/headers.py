"""Tell a table's header from the titles above it, and from a row that happens to look like one."""

import re
from collections.abc import Sequence

from sdk._tables.table import HasPrompt, normalize_name
from sdk._types.errors import InvalidRequestError

ROWS_ABOVE = 50
"""The header is among this many rows from the top."""

_TITLES = 2  # More lines than this are titles only if a blank row sets them apart.
_NUMBER = re.compile(r"[-+]?\d[\d.,:/T -]*")
_DATED = re.compile(r"(\w+:? ){1,3}\d{1,4}([-./]\d{1,4}){2}[\d:T ]*")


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


def are_titles(
    above: Sequence[Sequence[str]], names: Sequence[str], below: Sequence[Sequence[str]]
) -> bool:
    """Whether the rows above `names` can be skipped: none may be a header or a row of data.

    A blank row proves nothing, since tables have those too.
    """
    if not (rows := [row for row in above if _filled(row)]):
        return True
    header, after = _filled(names), _filled(below[0]) if below else []
    if tabular := [row for row in rows if _is_tabular(row)]:
        # With a blank row on each side, the table may just be double-spaced.
        is_set_apart = not _filled(above[-1]) and bool(after)
        if is_set_apart and normalize_name(header[0]) == "id" and after[0].isdigit():
            return not any(_filled(row)[0].isdigit() for row in rows)
        if tabular != rows[-1:]:  # Another row follows one that could be its header.
            return False
        (last,) = tabular
        if len(_filled(last)) + (not last[0].strip()) >= len(header):
            return False
        # A row may have more cells than its header, so a narrow row above proves nothing.
        if is_set_apart:
            return not _NUMBER.fullmatch(header[0])
        return _names_groups(last) and not any(map(_NUMBER.fullmatch, header))
    if header[0].endswith(":") or (len(rows) > _TITLES and _filled(above[-1])):
        return False
    # In one column any line could be a row. So it is if a note beside one cell is all the rest.
    is_one_column = len(header) == 1 or (
        len(rows) > 1 and all(len(_filled(row)) <= 1 for row in below)
    )
    return not is_one_column or _read_as_title([" ".join(_filled(row)) for row in rows])


def _is_tabular(row: Sequence[str]) -> bool:
    cells = _filled(row)
    return len(cells) > 1 and not cells[0].endswith(":")  # As `Author:` does.


def _names_groups(row: Sequence[str]) -> bool:
    """As `Input,,Meta` does: cells that are merged over several columns leave gaps."""
    places = [place for place, cell in enumerate(row) if cell.strip()]
    return places[-1] - places[0] >= len(places)


def _read_as_title(lines: Sequence[str]) -> bool:
    """A title, and under it at most a line such as `Exported on 2024-05-01`."""
    title, *rest = lines
    if rest:
        return " " in title and len(rest) == 1 and bool(_DATED.fullmatch(rest[0]))
    return " " in title or title[0].isupper()


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]
