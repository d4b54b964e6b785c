# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
_HEAD_DIM: int
_ROPE_DIM: int
@dsl_user_op
def _ue8m0_rp(value: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _rope_fma(
    value: Any,
    cos: Any,
    other: Any,
    sin: Any,
    *,
    subtract: Any = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@cute.jit
def _scale(amax: Float32) -> tuple[Any, Any]: ...
class FusedWoAKernel(VllmCuTeDSLJitKernel[FusedWoAKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        tokens_per_tile: int
        token_tiles: int
        full_tiles: bool
        n_groups: int
        heads_per_group: int
        o_lora_rank: int
        early_trigger: bool = False
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def dispatch(
        self,
        *,
        tokens: int,
        n_groups: int,
        heads_per_group: int,
        o_lora_rank: int,
        early_trigger: bool = False,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        max_tokens: int,
        n_groups: int,
        heads_per_group: int,
        o_lora_rank: int,
        early_trigger: bool = False,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        x: torch.Tensor,
        positions: torch.Tensor,
        rope: torch.Tensor,
        weight: torch.Tensor,
        weight_scale: torch.Tensor,
        early_trigger: bool = False,
    ) -> CuTeDSLLaunchSpec[FusedWoAKernel.CompileKey]: ...
_FUSED_WO_A_KERNEL: FusedWoAKernel
