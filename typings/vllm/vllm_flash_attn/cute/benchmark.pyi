# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.benchmark.utils.timer import Timer  # type: ignore[import-not-found, import-untyped]
from typing import Any
def benchmark_forward(
    fn: Any,
    *inputs: Any,
    repeats: Any = 10,
    desc: Any = '',
    verbose: Any = True,
    amp: Any = False,
    amp_dtype: Any = ...,
    **kwinputs: Any,
) -> tuple[Timer, Any]: ...
def benchmark_backward(
    fn: Any,
    *inputs: Any,
    grad: Any = None,
    repeats: Any = 10,
    desc: Any = '',
    verbose: Any = True,
    amp: Any = False,
    amp_dtype: Any = ...,
    **kwinputs: Any,
) -> tuple[Timer, Any]: ...
def benchmark_combined(
    fn: Any,
    *inputs: Any,
    grad: Any = None,
    repeats: Any = 10,
    desc: Any = '',
    verbose: Any = True,
    amp: Any = False,
    amp_dtype: Any = ...,
    **kwinputs: Any,
) -> tuple[Timer, Any]: ...
def benchmark_fwd_bwd(
    fn: Any,
    *inputs: Any,
    grad: Any = None,
    repeats: Any = 10,
    desc: Any = '',
    verbose: Any = True,
    amp: Any = False,
    amp_dtype: Any = ...,
    **kwinputs: Any,
) -> tuple[tuple[Timer, Any], tuple[Timer, Any]]: ...
def benchmark_all(
    fn: Any,
    *inputs: Any,
    grad: Any = None,
    repeats: Any = 10,
    desc: Any = '',
    verbose: Any = True,
    amp: Any = False,
    amp_dtype: Any = ...,
    **kwinputs: Any,
) -> tuple[tuple[Timer, Any], tuple[Timer, Any], tuple[Timer, Any]]: ...
def pytorch_profiler(
    fn: Any,
    *inputs: Any,
    trace_filename: Any = None,
    backward: Any = False,
    amp: Any = False,
    amp_dtype: Any = ...,
    cpu: Any = False,
    verbose: Any = True,
    **kwinputs: Any,
) -> None: ...
def benchmark_memory(
    fn: Any,
    *inputs: Any,
    desc: Any = '',
    verbose: Any = True,
    **kwinputs: Any,
) -> Any: ...
