# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
logger: Logger
_cutedsl_available: bool | None
@dataclass(frozen=True, slots=True)
class SkinnyGemmConfig:
    num_rows: int
    block_size: int
    outputs_per_block: int
    k_unroll: int = 1
    vector_width: int = 8
    static_k: int | None = None
def row_stride_ok(a: torch.Tensor, config: SkinnyGemmConfig) -> bool: ...
class ShapeDynamicSkinnyGemm:
    def __init__(self) -> None: ...
    @staticmethod
    def is_available() -> bool: ...
    @staticmethod
    def _config(m: int, n: int, k: int) -> SkinnyGemmConfig: ...
    @staticmethod
    def _cutlass_dtype(dtype: torch.dtype) -> Any: ...
    @staticmethod
    def _stream() -> Any: ...
    @staticmethod
    def _use_pdl() -> bool: ...
    def _compile(
        self,
        dtype: torch.dtype,
        config: SkinnyGemmConfig,
        has_residual: bool,
    ) -> None: ...
    def request_warmup_configs(
        self,
        dtype: torch.dtype,
        configs: Iterable[SkinnyGemmConfig],
        *,
        has_residual: bool = False,
    ) -> None: ...
    def get_cutedsl_warmup_compile_units(self) -> Any: ...
    def __call__(
        self,
        a: torch.Tensor,
        b: torch.Tensor,
        config: SkinnyGemmConfig | None = None,
        residual: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    _compiled: dict[tuple[dtype, SkinnyGemmConfig, bool], Any]
    _warmup_configs: set[tuple[dtype, SkinnyGemmConfig, bool]]
    _warmup_registered: bool
shape_dynamic_skinny_gemm: ShapeDynamicSkinnyGemm
