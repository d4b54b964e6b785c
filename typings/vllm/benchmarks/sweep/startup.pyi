# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
import argparse
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import ClassVar
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.benchmarks.sweep.param_sweep import ParameterSweep, ParameterSweepItem
import pandas as pd  # type: ignore[import-not-found, import-untyped]
@lru_cache(maxsize=1)
def _get_supported_startup_keys() -> set[str]: ...
def _is_supported_param(param_key: str, supported: set[str]) -> bool: ...
def _filter_params(
    params: ParameterSweep,
    *,
    supported: set[str],
    strict: bool,
) -> ParameterSweep: ...
def _update_run_data(
    run_data: dict[str, object],
    serve_overrides: ParameterSweepItem,
    startup_overrides: ParameterSweepItem,
    run_number: int,
) -> dict[str, object]: ...
def _strip_arg(cmd: list[str], keys: tuple[str, ...]) -> list[str]: ...
def _apply_output_json(cmd: list[str], output_path: Path) -> list[str]: ...
def _get_comb_base_path(
    experiment_dir: Path,
    serve_comb: ParameterSweepItem,
    startup_comb: ParameterSweepItem,
) -> Path: ...
def _get_comb_run_path(base_path: Path, run_number: int | None) -> Path: ...
def run_benchmark(
    startup_cmd: list[str],
    *,
    serve_overrides: ParameterSweepItem,
    startup_overrides: ParameterSweepItem,
    run_number: int,
    output_path: Path,
    show_stdout: bool,
    dry_run: bool,
) -> dict[str, object] | None: ...
def run_comb(
    startup_cmd: list[str],
    *,
    serve_comb: ParameterSweepItem,
    startup_comb: ParameterSweepItem,
    base_path: Path,
    num_runs: int,
    show_stdout: bool,
    dry_run: bool,
) -> list[dict[str, object]] | None: ...
def run_combs(
    startup_cmd: list[str],
    *,
    serve_params: ParameterSweep,
    startup_params: ParameterSweep,
    experiment_dir: Path,
    num_runs: int,
    show_stdout: bool,
    dry_run: bool,
) -> pd.DataFrame | None: ...
@dataclass(slots=True)
class SweepStartupArgs:
    startup_cmd: list[str]
    serve_params: ParameterSweep
    startup_params: ParameterSweep
    output_dir: Path
    experiment_name: str
    num_runs: int
    show_stdout: bool
    dry_run: bool
    resume: bool
    parser_name: ClassVar[str] = 'startup'
    parser_help: ClassVar[str] = 'Benchmark vLLM startup time over parameter combinations.'
    @classmethod
    def from_cli_args(cls, args: argparse.Namespace) -> Self: ...
    @classmethod
    def add_cli_args(cls, parser: FlexibleArgumentParser) -> FlexibleArgumentParser: ...
    def resolve_experiment_dir(self) -> Path: ...
    @contextmanager
    def run_ctx(self, experiment_dir: Path) -> Any: ...
def run_main(args: SweepStartupArgs) -> Any: ...
def main(args: argparse.Namespace) -> None: ...
parser: FlexibleArgumentParser
