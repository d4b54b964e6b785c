# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch._prims_common
from _io import BufferedReader, BufferedWriter, _BufferedReaderStream, _BufferedWriterStream
from _thread import LockType
from logging import Logger
from queue import Queue
from selectors import DefaultSelector
from subprocess import Popen
from torch._dynamo.device_interface import DeviceInterface
from torch._tensor import Tensor
from typing import cast
import dataclasses
import functools
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from ctypes import CDLL
from typing import Any, IO
from typing_extensions import override
import torch
import torch._inductor.async_compile
from torch._inductor import ir
from torch._inductor.codecache import CUDACodeCache, DLLWrapper, XPUCodeCache
from torch._inductor.compile_worker.timer import Timer
from torch._inductor.utils import clear_on_fresh_cache
AUTOTUNE_POOL_INACTIVITY_TIMEOUT: int
from types import ModuleType
from torch._inductor.select_algorithm import ChoiceCaller, PartialRender, TritonTemplateCaller
CUDA_VISIBLE_DEVICES: str
_visible_device_env_var_maps: dict[str, str]
def get_visible_devices_env_var(gpu_type: str | None = None) -> str: ...
autotuning_log: Logger
class NonzeroWorkspaceNotSupportedError(Exception): ...
def _cache_env_for_subprocess() -> dict[str, str | None]: ...
_last_applied_cache_env: dict[str, str | None] | None
def _apply_subprocess_env_and_clear_caches(extra_env: dict[str, str | None] | None) -> None: ...
def _run_with_subprocess_env(
    fn: Callable[..., Any],
    extra_env: dict[str, str | None],
    *args: Any,
    **kwargs: Any,
) -> Any: ...
class TuningProcess:
    @staticmethod
    def process_main(read_pipe: IO[bytes], write_pipe: IO[bytes]) -> None: ...
    @staticmethod
    def send(
        obj: Any,
        write_pipe: IO[bytes],
        extra_env: dict[str, str | None] | None = None,
    ) -> None: ...
    @staticmethod
    def recv(read_pipe: IO[bytes]) -> Any: ...
    def __init__(self, device: int | None) -> None: ...
    def start(self) -> None: ...
    def alive(self) -> bool: ...
    def put(self, req: Any, extra_env: dict[str, str | None] | None = None) -> None: ...
    def get(self, timeout: float = 120.0) -> Any: ...
    def shutdown(self, wait: bool = True) -> None: ...
    def wait(self) -> None: ...
    def close(self) -> None: ...
    def kill(self) -> None: ...
    def restart(self) -> None: ...
    device: int | None
    write_pipe: BufferedWriter[_BufferedWriterStream]
    read_pipe: BufferedReader[_BufferedReaderStream]
    selector: DefaultSelector
    process: Popen[bytes]
    running: bool
class TuningProcessPool:
    def __init__(self) -> None: ...
    @staticmethod
    def get_device_list() -> Sequence[int | None]: ...
    def shutdown(self) -> None: ...
    def target(self, choice: TritonTemplateCaller) -> float: ...
    def benchmark(
        self,
        choices: list[TritonTemplateCaller],
    ) -> dict[TritonTemplateCaller, float]: ...
    processes: list[TuningProcess]
    process_queue: Queue[TuningProcess]
    executor: ThreadPoolExecutor
LayoutOrBuffer = ir.Layout | ir.Buffer
@dataclasses.dataclass
class TensorMeta:
    device: torch.device
    dtype: torch.dtype
    sizes: torch._prims_common.ShapeType
    strides: torch._prims_common.StrideType
    offset: int
    name: str | None = None
    @classmethod
    def from_irnodes(
        cls,
        irnodes: LayoutOrBuffer | Sequence[LayoutOrBuffer],
    ) -> TensorMeta | list[TensorMeta]: ...
    def to_tensor(self) -> torch.Tensor: ...
@dataclasses.dataclass
class BenchmarkRequest:
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
    ) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def cleanup_run_fn(self) -> None: ...
    def do_bench(
        self,
        fn: Any,
        *input_tensors: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> float: ...
    def benchmark(self, *input_tensors: torch.Tensor, out: torch.Tensor | None = None) -> float: ...
    kernel_name = cast(str, ...)
    input_tensor_meta = cast(list[TensorMeta], ...)
    output_tensor_meta = cast(TensorMeta | Any, ...)
    extra_args = cast(Iterable[Any], ...)
    benchmark_with_cudagraphs = cast(bool, ...)
class _TestBenchmarkRequest(BenchmarkRequest):
    def __init__(
        self,
        result: float = 0.0,
        device: int | None = None,
        sleep: float | None = None,
        exc: Exception | None = None,
        crash: bool = False,
    ) -> None: ...
    def benchmark(self, *input_tensors: torch.Tensor, out: torch.Tensor | None = None) -> float: ...
    result: float
    device: int | None
    sleep: float | None
    exc: Exception | None
    crash: bool
class _TestEnvBenchmarkRequest:
    def __init__(self, key: str) -> None: ...
    def benchmark(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> str | None: ...
    key: str
@clear_on_fresh_cache
class _TestCodeCache:
    @classmethod
    def cache_clear(cls) -> None: ...
    @classmethod
    @functools.lru_cache(None)
    def write(cls, source_code: str) -> tuple[str, str]: ...
class _TestCodeCacheBenchmarkRequest:
    source_code: str = ...
    def benchmark(self, *input_tensors: torch.Tensor, out: torch.Tensor | None = None) -> str: ...
class GPUDeviceBenchmarkMixin:
    def do_bench(
        self,
        fn: Any,
        *input_tensors: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> float: ...
class CPUDeviceBenchmarkMixin:
    def do_bench(
        self,
        fn: Any,
        *input_tensors: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> float: ...
class TritonBenchmarkRequest(BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
        module_path: str,
        module_cache_key: str,
        num_stages: int,
        num_warps: int,
        num_consumer_groups: int = 0,
        num_buffers_warp_spec: int = 0,
        matrix_instr_nonkdim: int = 0,
        waves_per_eu: int = 0,
        kpack: int = 0,
        workspace_size: int | None = None,
        workspace_zero_fill: bool = False,
    ) -> None: ...
    @override
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def cleanup_run_fn(self) -> None: ...
    def precompile(self) -> None: ...
    def __str__(self) -> str: ...
    module_path: str
    module_cache_key: str
    num_stages: int
    num_warps: int
    num_consumer_groups: int
    num_buffers_warp_spec: int
    matrix_instr_nonkdim: int
    waves_per_eu: int
    kpack: int
    workspace_size: int | None
    workspace_zero_fill: bool
    _benchmark_module: Any | None
    n_regs: Any
class TritonGPUBenchmarkRequest(GPUDeviceBenchmarkMixin, TritonBenchmarkRequest): ...
class TritonCPUBenchmarkRequest(CPUDeviceBenchmarkMixin, TritonBenchmarkRequest): ...
class ExternKernelBenchmarkRequest(BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
        callable_path: str,
        kwargs: dict[str, Any] | None = None,
        has_out_variant: bool = True,
    ) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def benchmark(self, *input_tensors: torch.Tensor, out: torch.Tensor | None = None) -> Any: ...
    def precompile(self) -> None: ...
    def to_callable(self) -> Any: ...
    def __str__(self) -> str: ...
    callable_path: str
    kwargs: dict[str, Any]
    has_out_variant: bool
class ExternKernelGPUBenchmarkRequest(GPUDeviceBenchmarkMixin, ExternKernelBenchmarkRequest): ...
class ExternKernelCPUBenchmarkRequest(CPUDeviceBenchmarkMixin, ExternKernelBenchmarkRequest): ...
class SubgraphBenchmarkRequest(BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
        module_path: str,
        module_cache_key: str,
        sym_input_values: list[int],
    ) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def precompile(self) -> None: ...
    def __str__(self) -> str: ...
    module_path: str
    module_cache_key: str
    sym_input_values: list[int]
class SubgraphGPUBenchmarkRequest(GPUDeviceBenchmarkMixin, SubgraphBenchmarkRequest): ...
class SubgraphCPUBenchmarkRequest(CPUDeviceBenchmarkMixin, SubgraphBenchmarkRequest): ...
class CUTLASSBenchmarkRequest(GPUDeviceBenchmarkMixin, BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
        source_code: str,
        device_type: str = 'cuda',
    ) -> None: ...
    def precompile(self) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def update_workspace_size(self) -> None: ...
    def ensure_dll_loaded(self) -> None: ...
    def cleanup_run_fn(self) -> None: ...
    def __str__(self) -> str: ...
    def __getstate__(self) -> dict[str, Any]: ...
    def __setstate__(self, state: dict[str, Any]) -> None: ...
    source_code: str
    workspace_size: int
    workspace: Tensor | None
    DLL: DLLWrapper | None
    _workspace_size_updated: bool
    hash_key: str
    source_file: str
    device_type: str
    codecache_cls: type[XPUCodeCache] | type[CUDACodeCache]
    device_interface: type[DeviceInterface]
class CppBenchmarkRequest(CPUDeviceBenchmarkMixin, BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: Iterable[Any],
        source_code: str,
    ) -> None: ...
    def precompile(self) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    def __str__(self) -> str: ...
    source_code: str
    hash_key: str
    DLL: CDLL | ModuleType | None
class CuteDSLBenchmarkRequest(GPUDeviceBenchmarkMixin, BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        extra_args: tuple[Any, ...],
        source_code: PartialRender,
    ) -> None: ...
    def make_run_fn(
        self,
        *input_tensors: torch.Tensor,
        out: torch.Tensor,
    ) -> Callable[[], None]: ...
    source_code: str
    module_cache_key: str
    module_path: str
@functools.cache
def get_tuning_process_pool() -> TuningProcessPool: ...
def benchmark_in_sub_process(
    choices: list[TritonTemplateCaller],
) -> dict[TritonTemplateCaller, float]: ...
class AutotuneProcessPool:
    _instance: AutotuneProcessPool | None = None
    _lock: threading.Lock = ...
    _shutdown_for_inactivity: bool = False
    def __init__(self) -> None: ...
    @classmethod
    def get_instance(cls) -> Any: ...
    @property
    def pool(self) -> Any: ...
    def _init_timer(self) -> Timer | None: ...
    def _record_activity(self) -> None: ...
    def _on_inactivity_timeout(self) -> None: ...
    def _init_pool(self) -> Any: ...
    def warm_up(self) -> Future[Any]: ...
    def _on_warmup_complete(self, future: Future[Any]) -> None: ...
    def submit(self, fn: Any, *args: Any, **kwargs: Any) -> Future[Any]: ...
    def _shutdown(self) -> None: ...
    @classmethod
    def shutdown_instance(cls) -> None: ...
    _pool: ProcessPoolExecutor | None
    _warmup_future: Future[Any] | None
    _warmup_start_time: float | None
    _timer: Timer | None
def use_pipelined_autotuning() -> bool: ...
def _init_autotune_subprocess(fp32_precision: str) -> bool: ...
def run_autotune_in_subprocess(benchmark_request: BenchmarkRequest) -> float: ...
class PrecompileThreadPool:
    _instance: PrecompileThreadPool | None = None
    _lock: LockType = ...
    def __init__(self, max_workers: int = 4) -> None: ...
    @classmethod
    def get_instance(cls) -> PrecompileThreadPool: ...
    def submit(self, fn: Any, *args: Any, **kwargs: Any) -> Any: ...
    def _shutdown(self, wait: bool = False) -> Any: ...
    @classmethod
    def shutdown_instance(cls) -> None: ...
    _executor: ThreadPoolExecutor
class AsyncAutotuner:
    choice_hash_to_future: dict[Any, Any] = ...
    @staticmethod
    def get_choice_hash(choice: ChoiceCaller, inputs_key: str) -> str: ...
    @classmethod
    def start(cls, choices: list[ChoiceCaller], inputs_key: str) -> None: ...
    @classmethod
    def get_results(
        cls,
        choices: list[ChoiceCaller],
        inputs_key: str,
    ) -> dict[ChoiceCaller, float]: ...
