# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from vllm.config.compilation import CompilationConfig
from vllm.logger import _VllmLogger
import dataclasses
import weakref
from collections.abc import Callable
from typing import Any, ClassVar
from unittest.mock import patch
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.forward_context import BatchDescriptor
logger: _VllmLogger
@dataclasses.dataclass(frozen=True, slots=True)
class CUDAGraphStat:
    num_unpadded_tokens: int
    num_padded_tokens: int
    num_paddings: int
    runtime_mode: str
class CUDAGraphLogging:
    COLUMN_HEADERS: list[str] = ...
    def __init__(self, cg_mode: CUDAGraphMode, cg_capture_sizes: list[int] | None) -> None: ...
    def reset(self) -> None: ...
    def observe(self, cudagraph_stat: CUDAGraphStat) -> None: ...
    def generate_metric_table(self) -> str: ...
    def log(self, log_fn: Callable[..., Any] = ...) -> None: ...
    cg_mode: str
    cg_capture_sizes: str
    settings_header: str
    stats: list[CUDAGraphStat]
@dataclasses.dataclass(slots=True)
class CUDAGraphEntry:
    batch_descriptor: BatchDescriptor
    cudagraph: torch.cuda.CUDAGraph | None = None
    output: Any | None = None
    input_addresses: list[int] | None = None
@dataclasses.dataclass(slots=True)
class CUDAGraphOptions:
    debug_log_enable: bool = True
    gc_disable: bool = False
    weak_ref_output: bool = True
class CUDAGraphWrapper:
    _all_instances: ClassVar[weakref.WeakSet[CUDAGraphWrapper]] = ...
    @classmethod
    def clear_all_graphs(cls) -> None: ...
    def __init__(
        self,
        runnable: Callable[..., Any],
        vllm_config: VllmConfig,
        runtime_mode: CUDAGraphMode,
        cudagraph_options: CUDAGraphOptions | None = None,
    ) -> None: ...
    def __getattr__(self, key: str) -> Any: ...
    def unwrap(self) -> Callable[..., Any]: ...
    @property
    def cudagraph_wrapper(self) -> CUDAGraphWrapper: ...
    def clear_graphs(self) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any | None: ...
    runnable: Callable[..., Any]
    vllm_config: VllmConfig
    runtime_mode: CUDAGraphMode
    compilation_config: CompilationConfig
    first_run_finished: bool
    is_debugging_mode: bool
    _runnable_str: str | None
    graph_pool: Any
    cudagraph_options: CUDAGraphOptions
    concrete_cudagraph_entries: dict[BatchDescriptor, CUDAGraphEntry]
