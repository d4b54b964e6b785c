"""Results as a data frame, and as a table in a notebook."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sdk._batch.columns import COUNTS, cells
from sdk._display.html import footnote, frame, text
from sdk._types.errors import SDKError
from sdk._types.rows import BatchMetrics, Failure, Result

if TYPE_CHECKING:
    import pandas

_SHOWN = ("text", "finish_reason", "completion_tokens", "error")
_AT_EACH_END, _CHARACTERS = 5, 200


def data_frame(
    results: Sequence[Result[object]], columns: Sequence[str], labels: "pandas.Index | None"
) -> "pandas.DataFrame":
    try:
        import pandas
    except ImportError as error:
        raise SDKError("to_pandas() needs pandas; install it with: pip install pandas") from error

    rows = [cells(result, columns) for result in results]
    table = pandas.DataFrame(rows, columns=list(columns), index=labels)
    # Left alone, a column of counts with a gap in it would become floats.
    return table.astype(dict.fromkeys(COUNTS, "Int64"))


def results_html(results: Sequence[Result[object]], metrics: BatchMetrics) -> str:
    """The first and last rows, and the first failures between them."""
    places = range(len(results))
    failed = [result.index for result in results if isinstance(result, Failure)][:_AT_EACH_END]
    rows = [_row("th", ["", *(name.replace("_", " ") for name in _SHOWN)])]
    previous = -1
    for index in sorted({*places[:_AT_EACH_END], *failed, *places[-_AT_EACH_END:]}):
        if index != previous + 1:
            rows.append(_row("td", ["…"]))
        rows.append(_row("td", [index, *cells(results[index], _SHOWN)]))
        previous = index
    return frame(f"<table>{''.join(rows)}</table>{footnote(text(metrics))}")


def _row(tag: str, values: Sequence[object]) -> str:
    shown = ("" if value is None else str(value) for value in values)
    cut = (cell if len(cell) <= _CHARACTERS else f"{cell[:_CHARACTERS]}…" for cell in shown)
    style = "text-align:left;vertical-align:top;white-space:pre-wrap"
    return "<tr>" + "".join(f'<{tag} style="{style}">{text(c)}</{tag}>' for c in cut) + "</tr>"
