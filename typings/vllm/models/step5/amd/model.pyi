# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any, Literal
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul, SwigluStepAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear
from vllm.model_executor.layers.layernorm import GemmaRMSNorm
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
from vllm.model_executor.models.interfaces import MixtureOfExperts, SupportsPP
from vllm.model_executor.models.utils import WeightsMapper
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.step5 import Step5Config
from vllm.models.step5.common.csa_tail_ring import Step5CSATailRing
from vllm.models.step5.amd.csa_cache import Step5CSASummaryCacheLayer
class Step5SparseIndexer(nn.Module):
    def __init__(self, config: Step5Config, layer_idx: int, prefix: str) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        decode: Any = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
    proxy_dim: int
    region_size: int
    topk: int
    num_groups: int
    heads_per_group: int
    eps: float
    zero_centered: bool
    num_local_groups: int
    sparse_indexer_q: Any
    sparse_indexer_k: Any
    sparse_indexer_z: Any
    sparse_indexer_w: Any
    sparse_indexer_q_norm: Module
    sparse_indexer_k_norm: LayerNorm
    rotary_emb: RotaryEmbedding
    native_rope: bool
    topk_backend: Literal['auto'] | Literal['deep_select'] | Literal['cooperative'] | Literal['persistent'] | Literal['per_row'] | Literal['flashinfer'] | Literal['flashinfer_gvr2'] | Literal['torch'] | Literal['aiter']
    num_speculative_tokens: int
    max_regions: int
    num_sms: int
    workspace_bytes: int
def _layer_types(config: Step5Config) -> list[str]: ...
def _num_attention_heads(config: Step5Config, layer_type: str) -> int: ...
def _rope_parameters(config: Step5Config, layer_idx: int) -> dict[Any, Any]: ...
def _is_moe_layer(config: Step5Config, layer_idx: int) -> bool: ...
def _swiglu_limit(limits: list[Any] | None, layer_idx: int) -> float | None: ...
class Step5MLP(nn.Module):
    def __init__(
        self,
        config: Step5Config,
        intermediate_size: int,
        quant_config: Any,
        reduce_results: bool,
        prefix: str,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SwigluStepAndMul | SiluAndMul
class Step5MoE(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    n_routed_experts: Any
    n_logical_experts: Any
    n_redundant_experts: int
    n_physical_experts: Any
    n_local_physical_experts: Any
    gate: GateLinear
    router_bias: Parameter
    share_expert: Step5MLP
    experts: MoERunner
def _is_sparse_layer(config: Step5Config, layer_idx: int) -> bool: ...
def _layer_rope_parameters(config: Step5Config, layer_idx: int) -> dict[Any, Any] | None: ...
class Step5Attention(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str) -> None: ...
    def _validate_sparse(self, vllm_config: VllmConfig) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    layer_idx: int
    total_num_heads: int
    total_num_kv_heads: Any
    num_heads: int
    num_kv_heads: int | Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    scaling: Any
    use_rope: Any | bool
    use_head_wise_attn_gate: Any | bool
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    g_proj: ColumnParallelLinear
    q_norm: GemmaRMSNorm
    k_norm: GemmaRMSNorm
    rotary_emb: RotaryEmbedding
    attn: Attention
    indexer: Step5SparseIndexer | None
    sparse_summary_cache: Step5CSASummaryCacheLayer
    csa_tail_ring: Step5CSATailRing
    csa_layer_name: str
def use_fp32_norm_weights(module: nn.Module, config: Step5Config) -> None: ...
class Step5DecoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    self_attn: Step5Attention
    use_moe: bool
    moe: Step5MoE
    mlp: Step5MLP
    input_layernorm: GemmaRMSNorm
    post_attention_layernorm: GemmaRMSNorm
    act_dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
_STACKED_PARAMS: tuple[tuple[str, str, str | int], ...]
_EXPERT_PARAMS: tuple[tuple[str, str, str], ...]
def load_step5_weights(
    model: nn.Module,
    weights: Iterable[tuple[str, torch.Tensor]],
) -> set[str]: ...
@support_torch_compile
class Step5Model(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def make_empty_intermediate_tensors(
        self,
        batch_size: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> IntermediateTensors: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    moe_num_experts: Any
    act_dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
    embed_tokens: VocabParallelEmbedding | Any
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: GemmaRMSNorm | Any
class Step5ForCausalLM(nn.Module, SupportsPP, MixtureOfExperts):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    model: Step5Model
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Callable[..., IntermediateTensors]
    moe_layers: list[MoERunner]
    num_moe_layers: int
    num_expert_groups: int
    num_shared_experts: int
    num_logical_experts: Any | int
    num_physical_experts: Any | int
    num_local_physical_experts: Any | int
    num_routed_experts: Any | int
    num_redundant_experts: int
