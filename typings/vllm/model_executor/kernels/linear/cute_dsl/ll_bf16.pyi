# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
logger: Logger
def is_available() -> bool: ...
_DEFAULT_DOTPROD_BS: int
_DEFAULT_DOTPROD_MAX_M: int
_DEFAULT_SPLITK_CONFIG: tuple[int, int]
_SM100F_TUNED_DOTPROD_BS: dict[tuple[int, int], dict[int, int]]
_SM100F_TUNED_SPLITK_CONFIGS: dict[tuple[int, int], dict[int, tuple[int, int]]]
_SM90_TUNED_DOTPROD_BS: dict[tuple[int, int], dict[int, int]]
_SM90_TUNED_SPLITK_CONFIGS: dict[tuple[int, int], dict[int, tuple[int, int]]]
def _arch_tuned_configs() -> tuple[dict[tuple[int, int], dict[int, int]], dict[tuple[int, int], dict[int, tuple[int, int]]]]: ...
class LLBf16Gemm:
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        backend: Literal['dotprod', 'splitk']
        M: int = 0
        K: int = 0
        bs: int = 0
        split_k: int = 0
        num_stages: int = 0
        output_dtype: torch.dtype = ...
    def __init__(self, *, prefetch_pdl_weights: bool = False) -> None: ...
    def dispatch(
        self,
        *,
        M: int,
        K: int,
        N: int,
        output_dtype: torch.dtype = ...,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        shapes: Iterable[tuple[int, int]],
        m_values: Iterable[int],
        output_dtype: torch.dtype = ...,
    ) -> list[CompileKey]: ...
    @staticmethod
    def _fake_gemm_tensors(
        *,
        M: Any,
        K: Any,
        N: Any,
        divisibility: int,
        output_dtype: torch.dtype,
    ) -> tuple[Any, Any, Any]: ...
    def _compile_splitk(self, compile_key: CompileKey) -> None: ...
    def _compile_dotprod(self, compile_key: CompileKey) -> None: ...
    def compile(self, compile_key: CompileKey) -> None: ...
    def warmup(
        self,
        *,
        shapes: Iterable[tuple[int, int]],
        m_values: Iterable[int],
        output_dtype: torch.dtype = ...,
    ) -> None: ...
    @staticmethod
    def _validate_inputs(
        hidden_states: torch.Tensor,
        router_weight: torch.Tensor,
        output_dtype: torch.dtype,
    ) -> None: ...
    def __call__(
        self,
        hidden_states: torch.Tensor,
        router_weight: torch.Tensor,
        output_dtype: torch.dtype = ...,
    ) -> torch.Tensor: ...
    _prefetch_pdl_weights: bool
    _compiled_cache: dict[tuple[int, int, int, dtype], Any]
    _splitk_cache: dict[tuple[int, int, dtype], Any]
ll_bf16_gemm_kernel: LLBf16Gemm
ll_bf16_gemm_c1_pdl_kernel: LLBf16Gemm
def ll_bf16_gemm(
    hidden_states: torch.Tensor,
    router_weight: torch.Tensor,
    output_dtype: torch.dtype = ...,
) -> torch.Tensor: ...
