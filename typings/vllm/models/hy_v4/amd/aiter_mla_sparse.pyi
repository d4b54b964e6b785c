# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.model_executor.models.deepseek_v2 import Indexer
from vllm.v1.attention.backends.mla.index_group import SparseMLAIndexGroupBuilder
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backends.mla.rocm_aiter_mla_sparse import (
    ROCMAiterMLASparseBackend,
    ROCMAiterMLASparseImpl,
)
logger: _VllmLogger
def warn_if_aiter_triton_sparse_mla_disabled() -> None: ...
@triton.jit
def _pack_live_indices_kernel(
    indices_ptr: Any,
    counts_ptr: Any,
    row_stride: Any,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def pack_live_indices_(indices: torch.Tensor) -> torch.Tensor: ...
class HYV4AiterMLASparseImpl(ROCMAiterMLASparseImpl):
    def forward_mqa(
        self,
        q: Any,
        kv_c_and_k_pe_cache: Any,
        attn_metadata: Any,
        layer: Any,
    ) -> tuple[_torch_Tensor, _torch_Tensor | None]: ...
class HYV4AiterMLASparseBackend(ROCMAiterMLASparseBackend):
    @staticmethod
    def get_impl_cls() -> Any: ...
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @classmethod
    def supports_dcp(cls) -> bool: ...
class HYV4ShardQAiterMLASparseImpl(ROCMAiterMLASparseImpl):
    supports_shardq: ClassVar[bool] = True
    def __init__(
        self,
        *args: Any,
        num_heads: int = ...,
        head_size: int = ...,
        scale: float = ...,
        num_kv_heads: int = ...,
        alibi_slopes: list[float] | None = ...,
        sliding_window: int | None = ...,
        kv_cache_dtype: str = ...,
        logits_soft_cap: float | None = ...,
        attn_type: str = ...,
        kv_sharing_target_layer_name: str | None = ...,
        topk_indices_buffer: _torch_Tensor | None = ...,
        indexer: Indexer | None = ...,
        q_lora_rank: int | None = ...,
        kv_lora_rank: int = ...,
        qk_nope_head_dim: int = ...,
        qk_rope_head_dim: Any = ...,
        qk_head_dim: int = ...,
        v_head_dim: int = ...,
        kv_b_proj: ColumnParallelLinear = ...,
        index_group_builder: SparseMLAIndexGroupBuilder | None = ...,
        q_pad_num_heads: int | None = ...,
        sinks: Any = ...,
    ) -> None: ...
    def process_weights_after_loading(self, act_dtype: torch.dtype) -> None: ...
    def _attn_sink(self, q: torch.Tensor) -> torch.Tensor | None: ...
    _sinks_full: Tensor | None
class HYV4ShardQAiterMLASparseBackend(ROCMAiterMLASparseBackend):
    @staticmethod
    def get_impl_cls() -> Any: ...
