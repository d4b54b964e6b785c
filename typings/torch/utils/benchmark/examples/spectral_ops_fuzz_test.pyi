# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import TextIOWrapper, _WrappedBuffer
from argparse import Namespace
from torch.utils.benchmark.utils.compare import Compare
from typing import Any
from argparse import ArgumentParser
from collections import namedtuple
import torch
import torch.fft
def _dim_options(ndim: Any) -> list[Any]: ...
def run_benchmark(
    name: str,
    function: object,
    dtype: torch.dtype,
    seed: int,
    device: str,
    samples: int,
    probability_regular: float,
) -> list[Any]: ...
Benchmark = namedtuple('Benchmark', ['name', 'function', 'dtype'])
BENCHMARKS: list[Benchmark]
BENCHMARK_MAP: dict[Any, Benchmark]
BENCHMARK_NAMES: list[Any]
DEVICE_NAMES: list[str]
def _output_csv(file: Any, results: Any) -> None: ...
parser: ArgumentParser
args: Namespace
num_benchmarks: int
i: int
results: list[Any]
compare: Compare
device: Any
bench: Benchmark
f: TextIOWrapper[_WrappedBuffer]
