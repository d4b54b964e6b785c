# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import argparse
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.benchmarks.sweep.plot import SweepPlotArgs
from vllm.benchmarks.sweep.plot_pareto import SweepPlotParetoArgs
from vllm.benchmarks.sweep.serve import SweepServeArgs
from vllm.benchmarks.sweep.serve_workload import SweepServeWorkloadArgs
from vllm.benchmarks.sweep.startup import SweepStartupArgs
SUBCOMMANDS: tuple[tuple[type[SweepServeArgs], Callable[..., Any]], tuple[type[SweepServeWorkloadArgs], Callable[..., Any]], tuple[type[SweepStartupArgs], Callable[..., Any]], tuple[type[SweepPlotArgs], Callable[..., Any]], tuple[type[SweepPlotParetoArgs], Callable[..., Any]]]
def add_cli_args(parser: FlexibleArgumentParser) -> None: ...
def main(args: argparse.Namespace) -> None: ...
