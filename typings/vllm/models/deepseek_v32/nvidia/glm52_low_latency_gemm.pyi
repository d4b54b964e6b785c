# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.cute_dsl.skinny_gemm import SkinnyGemmConfig
from vllm.model_executor.layers.linear import UnquantizedLinearMethod
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
Backend = Literal['cute', 'dsv3_fused_a', 'fi_warp_splitk']
WarpSplitKConfig = tuple[int, int, int, int, int]
ResolvedCall = tuple[Backend, SkinnyGemmConfig | WarpSplitKConfig | None]
@dataclass(frozen=True, slots=True)
class GLM52ProjectionSpec:
    n: int
    k: int
    cute_configs: tuple[tuple[int, SkinnyGemmConfig], ...]
    dsv3_tokens: frozenset[int] = ...
    warp_splitk_configs: tuple[tuple[int, WarpSplitKConfig], ...] = ()
    def build_plan(self) -> dict[int, ResolvedCall]: ...
GLM52_QKV_A_PROJECTION: GLM52ProjectionSpec
GLM52_Q_B_PROJECTION: GLM52ProjectionSpec
GLM52_EH_PROJECTION: GLM52ProjectionSpec
GLM52_PROJECTIONS: dict[tuple[int, int], GLM52ProjectionSpec]
def _warp_splitk_rows(
    measured: dict[int, WarpSplitKConfig],
    first_m: int = 1,
) -> tuple[tuple[int, WarpSplitKConfig], ...]: ...
_SM107_QKV_A_PROJECTION: GLM52ProjectionSpec
_SM107_EH_PROJECTION: GLM52ProjectionSpec
_SM107_Q_B_TP4_PROJECTION: GLM52ProjectionSpec
_SM107_O_PROJ_TP4_PROJECTION: GLM52ProjectionSpec
_SM107_WK_WEIGHTS_PROJECTION: GLM52ProjectionSpec
_SM107_SHARED_GATE_UP_TP4_PROJECTION: GLM52ProjectionSpec
_SM107_SHARED_DOWN_TP4_PROJECTION: GLM52ProjectionSpec
_SM107_Q_B_TP8_PROJECTION: GLM52ProjectionSpec
GLM52_PROJECTIONS_SM107: dict[tuple[int, int], GLM52ProjectionSpec]
_SM100_QKV_A_PROJECTION: GLM52ProjectionSpec
_SM100_Q_B_TP8_PROJECTION: GLM52ProjectionSpec
_SM100_Q_B_TP4_PROJECTION: GLM52ProjectionSpec
_SM100_O_PROJ_TP8_PROJECTION: GLM52ProjectionSpec
_SM100_WK_WEIGHTS_PROJECTION: GLM52ProjectionSpec
_SM100_SHARED_GATE_UP_TP8_PROJECTION: GLM52ProjectionSpec
_SM100_SHARED_GATE_UP_TP4_PROJECTION: GLM52ProjectionSpec
_SM100_EH_PROJECTION: GLM52ProjectionSpec
GLM52_PROJECTIONS_SM100: dict[tuple[int, int], GLM52ProjectionSpec]
def _low_latency_table() -> dict[tuple[int, int], GLM52ProjectionSpec] | None: ...
def _is_supported_row_major(tensor: torch.Tensor) -> bool: ...
def _runtime_ok(x: torch.Tensor, weight: torch.Tensor) -> bool: ...
@functools.cache
def _warp_splitk_module() -> Any | None: ...
def _run_warp_splitk(
    x: torch.Tensor,
    weight: torch.Tensor,
    config: WarpSplitKConfig,
) -> torch.Tensor | None: ...
class _WarpSplitKGemm(VllmJitKernel[_WarpSplitKGemm.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        n: int
        k: int
        tactic: WarpSplitKConfig
    def dispatch(self, *, N: int, K: int, tactic: WarpSplitKConfig) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        plans: Iterable[tuple[int, int, WarpSplitKConfig]],
    ) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
_WARP_SPLITK_GEMM: _WarpSplitKGemm
def run_glm52_plan(
    plan: dict[int, ResolvedCall] | None,
    x: torch.Tensor,
    weight: torch.Tensor,
) -> torch.Tensor | None: ...
def _request_warmup(dtype: torch.dtype, spec: GLM52ProjectionSpec) -> None: ...
def build_glm52_plan(
    weight: torch.Tensor | None,
    dtype: torch.dtype,
) -> dict[int, ResolvedCall] | None: ...
class GLM52LowLatencyLinearMethod(UnquantizedLinearMethod):
    def __init__(self, plan: dict[int, ResolvedCall]) -> None: ...
    def apply(
        self,
        layer: nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    _plan: dict[int, ResolvedCall]
def enable_glm52_low_latency_gemm(module: nn.Module, dtype: torch.dtype) -> None: ...
