# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils import (
    backend_registration as backend_registration,
    cpp_backtrace as cpp_backtrace,
    throughput_benchmark as throughput_benchmark,
)
from typing import Any
import torch as torch
from torch.utils import (
    backcompat as backcompat,
    collect_env as collect_env,
    data as data,
    deterministic as deterministic,
    hooks as hooks,
)
from torch.utils.backend_registration import (
    generate_methods_for_privateuse1_backend as generate_methods_for_privateuse1_backend,
    rename_privateuse1_backend as rename_privateuse1_backend,
)
from torch.utils.cpp_backtrace import get_cpp_backtrace as get_cpp_backtrace
from torch.utils.throughput_benchmark import ThroughputBenchmark as ThroughputBenchmark
def set_module(obj: Any, mod: Any) -> None: ...
cmake_prefix_path: str
def swap_tensors(t1: Any, t2: Any) -> None: ...
