# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import contextlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Concatenate
from typing_extensions import ParamSpec, Self, TypeVar
import torch
logger: Logger
GPU_BENCHMARK_DEVICE_TYPES: tuple[str, str, str]
_CALLABLE_PROFILE_EVENT_NAME: str
MILLISECONDS_PER_SECOND: int
P = ParamSpec('P')
T = TypeVar('T')
def _get_default_gpu_device_type() -> str: ...
def _normalize_gpu_device_type(device_type: str | torch.device | None) -> str: ...
_GpuBenchmarkLockContext = Callable[[], contextlib.AbstractContextManager[None]]
_gpu_benchmark_lock_context: _GpuBenchmarkLockContext | None
def set_gpu_benchmark_lock_context(
    context_factory: _GpuBenchmarkLockContext | None,
) -> _GpuBenchmarkLockContext | None: ...
@contextlib.contextmanager
def maybe_gpu_benchmark_lock() -> Iterator[None]: ...
def gpu_benchmark_lock(fn: Callable[P, T]) -> Callable[P, T]: ...
_BENCHMARK_DISPATCH: dict[str, Callable[..., Any]]
def register_benchmarker(
    device_type: str,
    fn: Callable[..., Any],
    *,
    override: bool = False,
) -> None: ...
def may_distort_benchmarking_result(fn: Callable[..., Any]) -> Callable[..., Any]: ...
def may_ban_benchmarking() -> None: ...
def time_and_count(fn: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], T]: ...
class Benchmarker:
    def infer_device(self, *fn_args: Any, **fn_kwargs: Any) -> torch.device: ...
    @time_and_count  # type: ignore[arg-type]
    def benchmark(
        self: Self,
        fn: Callable[..., Any],
        fn_args: tuple[Any, ...] | None = None,
        fn_kwargs: dict[str, Any] | None = None,
        device: str | torch.device | None = None,
        **kwargs: Any,
    ) -> float: ...
    @time_and_count
    def benchmark_cpu(
        self: Self,
        _callable: Callable[[], Any],
        warmup: int = 20,
        rep: int = 100,
    ) -> float: ...
    @time_and_count
    def benchmark_gpu(self: Self, *args: Any, **kwargs: Any) -> float: ...
    @time_and_count  # type: ignore[arg-type]
    @gpu_benchmark_lock
    def benchmark_gpu_with_cuda_graph(
        self: Self,
        _callable: Callable[[], Any],
        grad_to_none: list[torch.Tensor] | None = None,
        **kwargs: Any,
    ) -> float: ...
def _default_cpu_bench(self: Any, f: Any, *, warmup: Any, rep: Any, **kw: Any) -> Any: ...
def _default_cuda_bench(self: Any, f: Any, *, warmup: Any, rep: Any, **kw: Any) -> Any: ...
def _default_xpu_bench(self: Any, f: Any, *, warmup: Any, rep: Any, **kw: Any) -> Any: ...
def _get_callable_device_kernel_time_us(
    kineto_events: Any,
    profiler_events: Any,
    rep: int,
    profiler_device_type: Any,
) -> float: ...
class TritonBenchmarker(Benchmarker):
    @cached_property
    def triton_do_bench(self: Self) -> Callable[..., Any]: ...
    @may_distort_benchmarking_result
    @time_and_count  # type: ignore[arg-type]
    @gpu_benchmark_lock
    def benchmark_gpu(
        self: Self,
        _callable: Callable[[], Any],
        is_vetted_benchmarking: bool = False,
        **kwargs: Any,
    ) -> float: ...
class InductorBenchmarker(TritonBenchmarker):
    def __init__(self: Self) -> None: ...
    @cached_property
    def L2_cache_size(self: Self) -> int: ...
    def get_device_cache_size(self: Self, device_type: str | torch.device | None = None) -> int: ...
    def get_event_pairs(
        self: Self,
        iters: int,
        device_type: str | torch.device | None = None,
    ) -> list[tuple[Any, Any]]: ...
    def get_event_pairs_min_timing(self: Self, event_pairs: list[tuple[Any, Any]]) -> float: ...
    @time_and_count  # type: ignore[arg-type]
    def benchmark_gpu_with_cuda_graph(
        self: Self,
        _callable: Callable[[], Any],
        grad_to_none: list[torch.Tensor] | None = None,
        **kwargs: Any,
    ) -> float: ...
    @may_distort_benchmarking_result
    @time_and_count  # type: ignore[arg-type]
    @gpu_benchmark_lock
    def benchmark_gpu(
        self: Self,
        _callable: Callable[[], Any],
        estimation_iters: int = 5,
        memory_warmup_iters: int = 100,
        benchmark_iters: int = 100,
        max_benchmark_duration: int = 25,
        return_mode: str = 'min',
        grad_to_none: list[torch.Tensor] | None = None,
        is_vetted_benchmarking: bool = False,
        device_type: str | torch.device | None = None,
        **kwargs: Any,
    ) -> float | list[float]: ...
    _in_cudagraph_benchmark: bool
class TorchProfilerBenchmarker(InductorBenchmarker):
    @time_and_count  # type: ignore[arg-type]
    @gpu_benchmark_lock
    def benchmark_gpu(
        self: Self,
        _callable: Callable[[], Any],
        warmup: int = 25,
        rep: int = 100,
        estimation_iters: int = 5,
        memory_warmup_iters: int = 10,
        max_benchmark_duration: int = 25,
        return_mode: str = 'mean',
        grad_to_none: list[torch.Tensor] | None = None,
        device_type: str | torch.device | None = None,
        **kwargs: Any,
    ) -> float: ...
def _make_default_benchmarker() -> Benchmarker: ...
benchmarker: Benchmarker
