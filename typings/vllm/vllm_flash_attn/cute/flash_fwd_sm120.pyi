# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass import Constexpr, Numeric  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Optional, Type
from vllm.vllm_flash_attn.cute.flash_fwd import FlashAttentionForwardSm80
class FlashAttentionForwardSm120(FlashAttentionForwardSm80):
    def __init__(
        self,
        *args: Any,
        dtype: Type[Numeric] = ...,
        head_dim: int = ...,
        head_dim_v: Optional[int] = ...,
        qhead_per_kvhead: int = ...,
        is_causal: bool = ...,
        is_local: bool = ...,
        pack_gqa: bool = ...,
        tile_m: int = ...,
        tile_n: int = ...,
        num_stages: int = ...,
        num_threads: int = ...,
        Q_in_regs: bool = ...,
        score_mod: Optional[Constexpr] = ...,
        mask_mod: Optional[Constexpr] = ...,
        has_aux_tensors: bool = ...,
        q_subtile_factor: int = ...,
        output_quant_key: Optional[Constexpr[str]] = ...,
    ) -> None: ...
    @staticmethod
    def can_implement(
        dtype: Any,
        head_dim: Any,
        head_dim_v: Any,
        tile_m: Any,
        tile_n: Any,
        num_stages: Any,
        num_threads: Any,
        is_causal: Any,
        Q_in_regs: Any = False,
    ) -> bool: ...
