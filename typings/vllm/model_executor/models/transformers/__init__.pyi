# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.transformers import (
    base as base,
    causal as causal,
    legacy as legacy,
    moe as moe,
    mtp as mtp,
    multimodal as multimodal,
    pooling as pooling,
    transcription as transcription,
)
from typing import Any
from abc import ABCMeta
from transformers.modeling_utils import ALL_ATTENTION_FUNCTIONS as ALL_ATTENTION_FUNCTIONS  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.models.transformers.base import VLLM_ATTN_ATTR as VLLM_ATTN_ATTR
from vllm.model_executor.models.transformers.causal import CausalMixin as CausalMixin
from vllm.model_executor.models.transformers.legacy import LegacyMixin as LegacyMixin
from vllm.model_executor.models.transformers.moe import MoEMixin as MoEMixin
from vllm.model_executor.models.transformers.mtp import MTPMixin as MTPMixin
from vllm.model_executor.models.transformers.multimodal import (
    MultiModalDummyInputsBuilder as MultiModalDummyInputsBuilder,
    MultiModalMixin as MultiModalMixin,
    MultiModalProcessingInfo as MultiModalProcessingInfo,
    MultiModalProcessor as MultiModalProcessor,
)
from vllm.model_executor.models.transformers.pooling import (
    EmbeddingMixin as EmbeddingMixin,
    SequenceClassificationMixin as SequenceClassificationMixin,
)
from vllm.model_executor.models.transformers.transcription import (
    TranscriptionMixin as TranscriptionMixin,
)
from vllm.multimodal import MULTIMODAL_REGISTRY as MULTIMODAL_REGISTRY
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention import (
    Attention as Attention,
    MLAAttention as MLAAttention,
)
def check_sinks(
    module: torch.nn.Module,
    self_attn: Attention | MLAAttention,
    s_aux: torch.Tensor | None,
) -> None: ...
def vllm_attention_forward(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
def vllm_mla_attention_forward(
    module: torch.nn.Module,
    query: torch.Tensor,
    kv_c_normed: torch.Tensor,
    k_pe: torch.Tensor,
    attention_mask: torch.Tensor,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
class TransformersForCausalLM(CausalMixin): ...
class TransformersMoEForCausalLM(MoEMixin, CausalMixin): ...
class TransformersForMTP(MTPMixin): ...
class TransformersMoEForMTP(MoEMixin, MTPMixin): ...
@MULTIMODAL_REGISTRY.register_processor(MultiModalProcessor, info=MultiModalProcessingInfo, dummy_inputs=MultiModalDummyInputsBuilder)
class TransformersMultiModalForCausalLM(MultiModalMixin, CausalMixin, metaclass=ABCMeta): ...
@MULTIMODAL_REGISTRY.register_processor(MultiModalProcessor, info=MultiModalProcessingInfo, dummy_inputs=MultiModalDummyInputsBuilder)
class TransformersMultiModalForTranscription(TranscriptionMixin, MultiModalMixin, CausalMixin, metaclass=ABCMeta): ...
@MULTIMODAL_REGISTRY.register_processor(MultiModalProcessor, info=MultiModalProcessingInfo, dummy_inputs=MultiModalDummyInputsBuilder)
class TransformersMultiModalMoEForCausalLM(MoEMixin, MultiModalMixin, CausalMixin, metaclass=ABCMeta): ...
class TransformersEmbeddingModel(EmbeddingMixin, LegacyMixin): ...
class TransformersMoEEmbeddingModel(EmbeddingMixin, MoEMixin): ...
@MULTIMODAL_REGISTRY.register_processor(MultiModalProcessor, info=MultiModalProcessingInfo, dummy_inputs=MultiModalDummyInputsBuilder)
class TransformersMultiModalEmbeddingModel(EmbeddingMixin, MultiModalMixin, metaclass=ABCMeta): ...
class TransformersForSequenceClassification(SequenceClassificationMixin, LegacyMixin): ...
class TransformersMoEForSequenceClassification(SequenceClassificationMixin, MoEMixin): ...
@MULTIMODAL_REGISTRY.register_processor(MultiModalProcessor, info=MultiModalProcessingInfo, dummy_inputs=MultiModalDummyInputsBuilder)
class TransformersMultiModalForSequenceClassification(SequenceClassificationMixin, MultiModalMixin, metaclass=ABCMeta): ...
def __getattr__(name: str) -> Any: ...
