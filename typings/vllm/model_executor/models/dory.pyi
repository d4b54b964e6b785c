# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
EPS: float
def justnorm(x: torch.Tensor, dim: int = -1) -> torch.Tensor: ...
def slerp_norm(a: torch.Tensor, b: torch.Tensor, lr: torch.Tensor) -> torch.Tensor: ...
def slerp_alpha(a: Any, b: Any, alpha: Any, alpha_scale: Any) -> Tensor: ...
class DoryAttention(nn.Module):
    def __init__(
        self,
        config: Any,
        layer_idx: Any,
        cache_config: Any,
        quant_config: Any,
        prefix: Any,
        num_loops: Any = 1,
    ) -> None: ...
    def forward(self, positions: Any, hidden_states: Any, loop_idx: Any = 0) -> Any: ...
    hidden_size: Any
    num_heads: Any
    num_kv_heads: Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    qkv_proj: QKVParallelLinear
    g_proj: ColumnParallelLinear
    o_proj: RowParallelLinear
    sqk: Parameter
    s_gate: Parameter
    _sqk_factor: Any
    _s_gate_factor: Any
    rotary_emb: RotaryEmbedding
    per_loop_kv: Any
    attn: ModuleList
class DoryMLP(nn.Module):
    def __init__(self, config: Any, quant_config: Any, prefix: Any) -> None: ...
    def forward(self, hidden_states: Any) -> Any: ...
    ffn: Any
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    suv_gate: Parameter
    suv_up: Parameter
    _suv_factor: Any
class DoryDecoderLayer(nn.Module):
    def __init__(
        self,
        config: Any,
        layer_idx: Any,
        cache_config: Any,
        quant_config: Any,
        prefix: Any,
        num_loops: Any = 1,
    ) -> None: ...
    def forward(self, positions: Any, hidden_states: Any, loop_idx: Any = 0) -> Tensor: ...
    is_attention: Any
    _alpha_scale: Any
    mixer: DoryAttention | Any
    attn_alpha: Parameter
    mlp_alpha: Parameter
@support_torch_compile
class DoryBackbone(nn.Module):
    def __init__(self, config: Any, cache_config: Any, quant_config: Any, prefix: Any) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    num_loops: Any
    embeddings: VocabParallelEmbedding
    layers: ModuleList
class DoryForCausalLM(nn.Module):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: Any) -> Any: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> Any: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    @staticmethod
    def _check_weight_shape(name: Any, weight: Any, expected: Any) -> None: ...
    config: Any
    backbone: DoryBackbone
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
