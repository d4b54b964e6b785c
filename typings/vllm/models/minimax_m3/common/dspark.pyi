# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.mono.drafter.dispatch import DrafterDecode
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import MiniMaxM3VLTextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMulWithClamp
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.qwen3_dflash import DFlashQwen3Attention, DFlashQwen3DecoderLayer
from vllm.model_executor.models.qwen3_dspark import Qwen3DSparkForCausalLM, Qwen3DSparkModel
from vllm.model_executor.models.utils import WeightsMapper
from vllm.models.minimax_m3.common.ops.dspark_context_kv import DSparkContextKVWriter
from vllm.utils.torch_utils import LayerNameType
_CHECKPOINT_PREFIX: str
def _shared_slot_mapping(
    slot_mapping: torch.Tensor | list[torch.Tensor | None] | None,
) -> torch.Tensor | None: ...
def _gemma_rms_norm(hidden_size: int, eps: float) -> nn.Module: ...
def dspark_qknorm_rope_kv_insert(
    qkv: torch.Tensor,
    q_norm_weight: torch.Tensor,
    k_norm_weight: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    positions: torch.Tensor,
    num_heads: int,
    num_kv_heads: int,
    rotary_dim: int,
    eps: float,
    q_fp8_out: torch.Tensor | None,
    layer_name: LayerNameType,
) -> None: ...
def dspark_qknorm_rope_kv_insert_fake(
    qkv: torch.Tensor,
    q_norm_weight: torch.Tensor,
    k_norm_weight: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    positions: torch.Tensor,
    num_heads: int,
    num_kv_heads: int,
    rotary_dim: int,
    eps: float,
    q_fp8_out: torch.Tensor | None,
    layer_name: LayerNameType,
) -> None: ...
class MiniMaxM3DSparkAttention(DFlashQwen3Attention):
    def __init__(
        self,
        config: MiniMaxM3VLTextConfig,
        sliding_window: int | None,
        causal: bool,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        prefix: str,
        query_pre_quantized: bool = False,
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    _emit_fp8_query: bool
    _attn_output_dtype: dtype | None
class MiniMaxM3DSparkMLP(nn.Module):
    def __init__(
        self,
        config: MiniMaxM3VLTextConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMulWithClamp
class MiniMaxM3DSparkDecoderLayer(DFlashQwen3DecoderLayer):
    def __init__(
        self,
        vllm_config: VllmConfig,
        *,
        config: MiniMaxM3VLTextConfig,
        layer_idx: int,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
class MiniMaxM3DSparkModel(Qwen3DSparkModel):
    decoder_layer_cls = MiniMaxM3DSparkDecoderLayer
    quant_config_mapper: WeightsMapper = ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        start_layer_id: int = 0,
        prefix: str = '',
    ) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def _normalize_context_states(self, context_states: torch.Tensor) -> torch.Tensor: ...
    def _normalize_context_k(self, all_k: torch.Tensor) -> torch.Tensor: ...
    def context_kv_modules(self) -> list[nn.Module]: ...
    def _context_kv_writer(self) -> DSparkContextKVWriter | None: ...
    def precompute_and_store_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None = None,
    ) -> None: ...
    _mono_drafter: DrafterDecode | None
    _ctx_kv_writer: DSparkContextKVWriter | None
class MiniMaxM3DSparkForCausalLM(Qwen3DSparkForCausalLM):
    model_cls = MiniMaxM3DSparkModel
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @staticmethod
    def _rename_checkpoint_weights(
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterable[tuple[str, torch.Tensor]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
