# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._tensor import Tensor
from typing import Any
import torch
from torch._inductor.autotune_process import BenchmarkRequest, GPUDeviceBenchmarkMixin, TensorMeta
from torch._inductor.codecache import DLLWrapper
from collections.abc import Callable, Iterable
log: Logger
class ROCmBenchmarkRequest(GPUDeviceBenchmarkMixin, BenchmarkRequest):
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
    def update_workspace_size(self) -> None: ...
    def ensure_dll_loaded(self) -> None: ...
    def cleanup_run_fn(self) -> None: ...
    def __str__(self) -> str: ...
    source_code: str
    workspace_size: int
    workspace: Tensor | None
    DLL: DLLWrapper | None
    _workspace_size_updated: bool
    hash_key: str
    source_file: str
