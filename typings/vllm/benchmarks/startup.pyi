# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import argparse
from contextlib import contextmanager
from typing import Any, NamedTuple
from vllm.benchmarks.sweep.server import ServerProcess
from vllm.utils.argparse_utils import FlexibleArgumentParser
PERCENTAGES: list[int]
class MetricDesc(NamedTuple):
    iter_key: str
    suffix: str
    display_name: str
class MetricStats(NamedTuple):
    key: str
    display_name: str
    values: list[float]
    avg: float
    percentiles: dict[int, float]
_BASE_METRICS: list[MetricDesc]
_SERVE_METRICS: list[MetricDesc]
_ENCODER_METRIC: MetricDesc
def _compute_metric(
    phase: str,
    desc: MetricDesc,
    iterations: list[dict[str, float]],
) -> MetricStats: ...
def _collect_phase_metrics(
    phase: str,
    iterations: list[dict[str, float]],
    has_encoder: bool,
) -> list[MetricStats]: ...
def _print_phase(phase_name: str, metrics: list[MetricStats]) -> None: ...
def _metric_to_json(m: MetricStats) -> dict[str, Any]: ...
@contextmanager
def cold_startup() -> Any: ...
def run_startup_in_subprocess(engine_args: Any, result_queue: Any) -> None: ...
def save_to_pytorch_benchmark_format(
    args: argparse.Namespace,
    metrics: list[MetricStats],
) -> None: ...
def _read_completion(
    server: ServerProcess,
    row: dict[str, Any],
    reference: tuple[str, str, list[int] | None] | None,
) -> tuple[str, str, list[int] | None]: ...
def _bench_server(args: argparse.Namespace) -> None: ...
def add_cli_args(parser: FlexibleArgumentParser) -> Any: ...
def main(args: argparse.Namespace) -> None: ...
