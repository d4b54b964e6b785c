# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backends.mla.rocm_aiter_mla_sparse import ROCMAiterMLASparseMetadata
from typing import ClassVar, Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import AttentionCGSupport
from vllm.v1.attention.backends.mla.rocm_aiter_mla_sparse import (
    ROCMAiterMLASparseBackend,
    ROCMAiterMLASparseMetadataBuilder,
)
@triton.jit
def _live_counts_kernel(
    seq_lens_ptr: Any,
    query_start_loc_ptr: Any,
    out_ptr: Any,
    WINDOW: tl.constexpr,
    RATIO: tl.constexpr,
    GROUP_BUDGET: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def live_counts(
    seq_lens: torch.Tensor,
    query_start_loc: torch.Tensor,
    num_tokens: int,
    max_query_len: int,
    window: int,
    ratio: int,
    group_budget: int,
) -> torch.Tensor: ...
class FlashSparseMetadataBuilder(ROCMAiterMLASparseMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: Any,
        layer_names: Any,
        vllm_config: Any,
        device: Any,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: Any,
        common_attn_metadata: Any,
        fast_build: Any = False,
    ) -> ROCMAiterMLASparseMetadata: ...
    window: int
    ratio: Any
    group_budget: Any
class FlashSparseBackend(ROCMAiterMLASparseBackend):
    @staticmethod
    def get_builder_cls() -> Any: ...
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @classmethod
    def supports_dcp(cls) -> bool: ...
class FlashSWABackend(FlashSparseBackend):
    @classmethod
    def supports_sliding_window(cls) -> bool: ...
def window_indices(positions: torch.Tensor, window: int, width: int) -> torch.Tensor: ...
class FlashWindowIndexer(nn.Module):
    def __init__(self, window: int, topk_indices_buffer: Any, attention_prefix: str) -> None: ...
    def forward(self, hidden_states: Any, q_c: Any, positions: Any, rope: Any = None) -> Any: ...
    window: int
    attention_prefix: str
    topk_indices_buffer: Any
