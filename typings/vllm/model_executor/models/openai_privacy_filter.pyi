# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from vllm.model_executor.models.utils import WeightsMapper
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention.encoder_only_attention import EncoderOnlyAttention
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.gpt_oss import GptOssModel, OAIAttention, TransformerBlock
from vllm.model_executor.models.interfaces_base import attn_type, default_pooling_type
class OpenAIPrivacyFilterAttention(OAIAttention):
    rope_is_neox_style: bool = ...
    def _build_attention(
        self,
        config: Any,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> EncoderOnlyAttention: ...
class OpenAIPrivacyFilterDecoderLayer(TransformerBlock):
    attention_cls = OpenAIPrivacyFilterAttention
class OpenAIPrivacyFilterModel(GptOssModel):
    block_cls = OpenAIPrivacyFilterDecoderLayer
def _interleave_gate_up_concat_to_pairs(
    weights: Iterable[tuple[str, torch.Tensor]],
) -> Iterable[tuple[str, torch.Tensor]]: ...
@attn_type('encoder_only')
@default_pooling_type(tok_pooling_type='ALL')
class OpenAIPrivacyFilterForTokenClassification(nn.Module):
    is_pooling_model: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    head_dtype: dtype
    num_labels: Any
    model: OpenAIPrivacyFilterModel
    score: Linear
    pooler: TokenPooler
