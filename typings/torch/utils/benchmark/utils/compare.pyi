# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.benchmark.utils.common import Measurement
from typing import Any
import enum
from torch.utils.benchmark.utils import common
BEST: str
GOOD: str
BAD: str
VERY_BAD: str
BOLD: str
TERMINATE: str
class Colorize(enum.Enum):
    NONE = 'none'
    COLUMNWISE = 'columnwise'
    ROWWISE = 'rowwise'
class _Column:
    def __init__(
        self,
        grouped_results: list[tuple[common.Measurement | None, ...]],
        time_scale: float,
        time_unit: str,
        trim_significant_figures: bool,
        highlight_warnings: bool,
    ) -> None: ...
    def get_results_for(self, group: Any) -> Any: ...
    def num_to_str(
        self,
        value: float | None,
        estimated_sigfigs: int,
        spread: float | None,
    ) -> Any: ...
    _grouped_results: list[tuple[Measurement | None, ...]]
    _flat_results: list[Measurement | None]
    _time_scale: float
    _time_unit: str
    _trim_significant_figures: bool
    _highlight_warnings: bool
    _template: str
def optional_min(seq: Any) -> Any: ...
class _Row:
    def __init__(
        self,
        results: Any,
        row_group: Any,
        render_env: Any,
        env_str_len: Any,
        row_name_str_len: Any,
        time_scale: Any,
        colorize: Any,
        num_threads: Any = None,
    ) -> None: ...
    def register_columns(self, columns: tuple[_Column, ...]) -> None: ...
    def as_column_strings(self) -> list[Any]: ...
    @staticmethod
    def color_segment(segment: Any, value: Any, best_value: Any) -> Any: ...
    def row_separator(self, overall_width: Any) -> list[Any]: ...
    def finalize_column_strings(self, column_strings: Any, col_widths: Any) -> list[Any]: ...
    _results: Any
    _row_group: Any
    _render_env: Any
    _env_str_len: Any
    _row_name_str_len: Any
    _time_scale: Any
    _colorize: Any
    _columns: tuple[_Column, ...]
    _num_threads: Any
class Table:
    def __init__(
        self,
        results: list[common.Measurement],
        colorize: Colorize,
        trim_significant_figures: bool,
        highlight_warnings: bool,
    ) -> None: ...
    @staticmethod
    def row_fn(m: common.Measurement) -> tuple[int, str | None, str]: ...
    @staticmethod
    def col_fn(m: common.Measurement) -> str | None: ...
    def populate_rows_and_columns(self) -> tuple[tuple[_Row, ...], tuple[_Column, ...]]: ...
    def render(self) -> str: ...
    results: list[Measurement]
    _colorize: Colorize
    _trim_significant_figures: bool
    _highlight_warnings: bool
    label: Any
    time_unit: str
    time_scale: float
    row_keys: list[Any]
    column_keys: list[Any]
    rows: tuple[_Row, ...]
    columns: tuple[_Column, ...]
class Compare:
    def __init__(self, results: list[common.Measurement]) -> None: ...
    def __str__(self) -> str: ...
    def extend_results(self, results: Any) -> None: ...
    def trim_significant_figures(self) -> None: ...
    def colorize(self, rowwise: Any = False) -> None: ...
    def highlight_warnings(self) -> None: ...
    def print(self) -> None: ...
    def _render(self) -> list[Any]: ...
    def _group_by_label(self, results: list[common.Measurement]) -> Any: ...
    def _layout(self, results: list[common.Measurement]) -> Any: ...
    _results: list[Measurement]
    _trim_significant_figures: bool
    _colorize: Colorize
    _highlight_warnings: bool
__all__ = ['Colorize', 'Compare']
