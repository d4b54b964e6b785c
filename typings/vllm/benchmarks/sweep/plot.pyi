# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import argparse
from abc import ABC, abstractmethod
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import ClassVar
from typing_extensions import Self, override
from vllm.utils.argparse_utils import FlexibleArgumentParser
import pandas as pd  # type: ignore[import-not-found, import-untyped]
@dataclass(slots=True)
class PlotFilterBase(ABC):
    var: str
    target: str
    @classmethod
    def parse_str(cls, s: str) -> Any: ...
    @abstractmethod
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
def _parse_filter_target(series: Any, target: str) -> float | bool | str: ...
@dataclass(slots=True)
class PlotEqualTo(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotNotEqualTo(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotLessThan(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotLessThanOrEqualTo(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotGreaterThan(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotGreaterThanOrEqualTo(PlotFilterBase):
    @override
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
PLOT_FILTERS: dict[str, type[PlotFilterBase]]
class PlotFilters(list[PlotFilterBase]):
    @classmethod
    def parse_str(cls, s: str) -> Self: ...
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
@dataclass(slots=True)
class PlotBinner:
    var: str
    bin_size: float
    @classmethod
    def parse_str(cls, s: str) -> Any: ...
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
PLOT_BINNERS: dict[str, type[PlotBinner]]
class PlotBinners(list[PlotBinner]):
    @classmethod
    def parse_str(cls, s: str) -> Self: ...
    def apply(self, df: pd.DataFrame) -> pd.DataFrame: ...
def _json_load_bytes(path: Path) -> list[dict[str, object]]: ...
def _convert_inf_nan_strings(data: list[dict[str, object]]) -> list[dict[str, object]]: ...
def _get_metric(run_data: dict[str, object], metric_key: str) -> Any: ...
def _get_group(run_data: dict[str, object], group_keys: list[str]) -> Any: ...
def _get_fig_path(fig_dir: Path, group: tuple[tuple[str, str], ...], fig_name: str) -> Any: ...
class DummyExecutor:
    map = map
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        exc_traceback: TracebackType | None,
    ) -> None: ...
def _plot_fig(
    fig_dir: Path,
    fig_group_data: tuple[tuple[tuple[str, str], ...], list[dict[str, object]]],
    row_by: list[str],
    col_by: list[str],
    curve_by: list[str],
    *,
    var_x: str,
    var_y: str,
    filter_by: PlotFilters,
    bin_by: PlotBinners,
    scale_x: str | None,
    scale_y: str | None,
    dry_run: bool,
    fig_name: str,
    error_bars: bool,
    fig_height: float,
    fig_dpi: int,
) -> None: ...
def plot(
    output_dir: Path,
    fig_dir: Path,
    fig_by: list[str],
    row_by: list[str],
    col_by: list[str],
    curve_by: list[str],
    *,
    var_x: str,
    var_y: str,
    filter_by: PlotFilters,
    bin_by: PlotBinners,
    scale_x: str | None,
    scale_y: str | None,
    dry_run: bool,
    fig_name: str = 'FIGURE',
    error_bars: bool = True,
    fig_height: float = 6.4,
    fig_dpi: int = 300,
) -> None: ...
@dataclass(slots=True)
class SweepPlotArgs:
    output_dir: Path
    fig_dir: Path
    fig_by: list[str]
    row_by: list[str]
    col_by: list[str]
    curve_by: list[str]
    var_x: str
    var_y: str
    filter_by: PlotFilters
    bin_by: PlotBinners
    scale_x: str | None
    scale_y: str | None
    dry_run: bool
    fig_name: str = 'FIGURE'
    error_bars: bool = True
    fig_height: float = 6.4
    fig_dpi: int = 300
    parser_name: ClassVar[str] = 'plot'
    parser_help: ClassVar[str] = 'Plot performance curves from parameter sweep results.'
    @classmethod
    def from_cli_args(cls, args: argparse.Namespace) -> Self: ...
    @classmethod
    def add_cli_args(cls, parser: FlexibleArgumentParser) -> FlexibleArgumentParser: ...
def run_main(args: SweepPlotArgs) -> None: ...
def main(args: argparse.Namespace) -> None: ...
parser: FlexibleArgumentParser
