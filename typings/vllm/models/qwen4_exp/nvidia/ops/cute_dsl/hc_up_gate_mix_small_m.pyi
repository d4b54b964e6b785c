# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute import Tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
STREAMS: int
COLUMNS: int
THREADS: int
GROUP_ROWS: int
MAX_ROWS: int
_DTYPES: dict[dtype, Any]
CompileKey = tuple[int, int, int, torch.dtype, int]
class HcUpGateMixSmallM:
    def __init__(
        self,
        hidden: int,
        low_rank: int,
        row_groups_per_cta: int,
        use_pdl: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        low: Tensor,
        xn: Tensor,
        weight: Tensor,
        out: Tensor,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(self, low: Tensor, inputs: Tensor, weight: Tensor, outputs: Tensor) -> None: ...
    hidden: int
    low_rank: int
    row_groups_per_cta: int
    use_pdl: bool
class HcUpGateMixSmallMKernel(VllmCuTeDSLJitKernel[CompileKey]):
    @staticmethod
    def kernel(key: CompileKey) -> HcUpGateMixSmallM: ...
    def get_warmup_keys(
        self,
        hidden: int,
        rank: int,
        max_m: int,
        dtype: torch.dtype,
        device: int,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, key: CompileKey) -> tuple[Any, ...]: ...
    def compile(self, key: CompileKey) -> None: ...
    @kernel_launcher
    def __call__(
        self,
        low: torch.Tensor,
        xn: torch.Tensor,
        w_up: torch.Tensor,
    ) -> CuTeDSLLaunchSpec[CompileKey]: ...
hc_up_gate_mix_small_m: HcUpGateMixSmallMKernel
