# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, ClassVar
from vllm.model_executor.layers.attention import MLAAttention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ColumnParallelLinear, ReplicatedLinear
from vllm.models.hy_v4.amd.attention import HYV4MLAAttention
class HYV4FlashMLAAttention(MLAAttention):
    supports_fp8_ds_mla_sliding_window: ClassVar[bool] = ...
class HYV4FlashAttention(HYV4MLAAttention):
    q_a_layernorm: RMSNorm
    q_b_proj: ColumnParallelLinear
    kv_a_proj_with_mqa: ReplicatedLinear
    linear_gate: ColumnParallelLinear
    def __init__(
        self,
        vllm_config: Any,
        config: Any,
        layer_idx: Any,
        topk_indices_buffer: Any,
        prefix: Any,
    ) -> None: ...
    def forward(self, positions: Any, hidden_states: Any, llama_4_scaling: Any = None) -> Any: ...
    is_window_layer: Any
    q_a_proj: ReplicatedLinear
