# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from vllm.utils.argparse_utils import FlexibleArgumentParser
import pandas as pd  # type: ignore[import-not-found, import-untyped]
def _first_present(run_data: dict[str, object], keys: list[str]) -> Any: ...
def _get_numeric(
    run_data: dict[str, object],
    keys: list[str],
    *,
    allow_zero: bool = True,
) -> float | None: ...
def _infer_user_count(run_data: dict[str, object], user_count_var: str | None) -> float | None: ...
def _infer_gpu_count(run_data: dict[str, object], gpu_count_var: str | None) -> float: ...
def _get_throughput(run_data: dict[str, object], throughput_var: str) -> float: ...
def _prepare_records(
    all_data: list[dict[str, object]],
    *,
    user_count_var: str | None,
    gpu_count_var: str | None,
) -> tuple[list[dict[str, object]], int]: ...
def _pareto_frontier(
    df: pd.DataFrame,
    x_col: str,
    y_col: str,
    *,
    epsilon: float = 1e-09,
) -> pd.DataFrame: ...
def _get_fig_path(fig_dir: Path, fig_group: tuple[tuple[str, str], ...]) -> Path: ...
def _plot_fig(
    fig_dir: Path,
    fig_group_data: tuple[tuple[tuple[str, str], ...], list[dict[str, object]]],
    label_by: list[str],
    *,
    dry_run: bool,
) -> None: ...
def plot_pareto(
    output_dir: Path,
    user_count_var: str | None,
    gpu_count_var: str | None,
    label_by: list[str],
    *,
    dry_run: bool,
) -> None: ...
@dataclass(slots=True)
class SweepPlotParetoArgs:
    output_dir: Path
    user_count_var: str | None
    gpu_count_var: str | None
    label_by: list[str]
    dry_run: bool
    parser_name: ClassVar[str] = 'plot_pareto'
    parser_help: ClassVar[str] = ...
    @classmethod
    def from_cli_args(cls, args: argparse.Namespace) -> Self: ...
    @classmethod
    def add_cli_args(cls, parser: FlexibleArgumentParser) -> FlexibleArgumentParser: ...
def run_main(args: SweepPlotParetoArgs) -> None: ...
def main(args: argparse.Namespace) -> None: ...
parser: FlexibleArgumentParser
