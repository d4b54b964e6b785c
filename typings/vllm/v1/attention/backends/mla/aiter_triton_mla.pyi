# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.v1.attention.backends.mla.rocm_aiter_mla import AiterMLABackend, AiterMLAImpl
class AiterTritonMLABackend(AiterMLABackend):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[AiterTritonMLAImpl]: ...
class AiterTritonMLAImpl(AiterMLAImpl):
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int,
        alibi_slopes: list[float] | None,
        sliding_window: int | None,
        kv_cache_dtype: str,
        logits_soft_cap: float | None,
        attn_type: str,
        kv_sharing_target_layer_name: str | None,
        *,
        q_lora_rank: int | None = ...,
        kv_lora_rank: int = ...,
        qk_nope_head_dim: int = ...,
        qk_rope_head_dim: int = ...,
        qk_head_dim: int = ...,
        v_head_dim: int = ...,
        kv_b_proj: ColumnParallelLinear = ...,
        indexer: object | None = ...,
        q_pad_num_heads: int | None = ...,
    ) -> None: ...
    def _flash_attn_varlen_diff_headdims(
        self,
        q: Any,
        k: Any,
        v: Any,
        return_softmax_lse: Any = False,
        softmax_scale: Any = None,
        **kwargs: Any,
    ) -> Any: ...
