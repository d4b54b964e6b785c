# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.modules.normalization import RMSNorm as _torch_nn_modules_normalization_RMSNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.indexer_topk import SparseIndexerTopk
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import MergedColumnParallelLinear
from vllm.models.hy_v4_flash.common.indexpool_cache import IndexPoolCache
class FlashCompressedIndexer(nn.Module):
    def __init__(
        self,
        vllm_config: Any,
        config: Any,
        topk_indices_buffer: Any,
        prefix: Any,
    ) -> None: ...
    def forward(self, hidden_states: Any, q_c: Any, positions: Any, rope: Any = None) -> Any: ...
    ratio: Any
    group_budget: Any
    topk: SparseIndexerTopk
    num_heads: Any
    rope_parameters: Any
    eps: Any
    topk_indices_buffer: Any
    max_model_len: Any
    logits_budget: int
    token_key_norm: RMSNorm
    key_projection: MergedColumnParallelLinear
    key_norm: _torch_nn_modules_normalization_RMSNorm
    intra_group_ape: Parameter
    k_cache: IndexPoolCache
    tail_cache: IndexPoolCache
    num_sms: int
    varlen: bool
