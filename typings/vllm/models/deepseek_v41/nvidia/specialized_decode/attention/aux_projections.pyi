# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.cute_dsl.ll_bf16 import LLBf16Gemm
_DOTPROD_MAX_N: int
_DOTPROD_BS: int
_TUNED: dict[tuple[int, int], dict[int, tuple[str, int | tuple[int, int]]]]
class AuxProjectionGemm(LLBf16Gemm):
    def dispatch(
        self,
        *,
        M: int,
        K: int,
        N: int,
        output_dtype: torch.dtype = ...,
    ) -> LLBf16Gemm.CompileKey: ...
aux_projection_gemm: AuxProjectionGemm
def aux_projection_gemm_accepts(weights: list[torch.Tensor]) -> bool: ...
def warmup_aux_projection_gemms(weights: Iterable[torch.Tensor]) -> None: ...
