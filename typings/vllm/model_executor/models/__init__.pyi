# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.models import (
    config as config,
    interfaces as interfaces,
    interfaces_base as interfaces_base,
    registry as registry,
)
from vllm.model_executor.models.config import register_model_config as register_model_config
from vllm.model_executor.models.interfaces import (
    HasInnerState as HasInnerState,
    SupportsHCSP as SupportsHCSP,
    SupportsLoRA as SupportsLoRA,
    SupportsMRoPE as SupportsMRoPE,
    SupportsMultiModal as SupportsMultiModal,
    SupportsMultiModalEmbeddings as SupportsMultiModalEmbeddings,
    SupportsPP as SupportsPP,
    SupportsTranscription as SupportsTranscription,
    has_inner_state as has_inner_state,
    supports_hc_sp as supports_hc_sp,
    supports_lora as supports_lora,
    supports_mrope as supports_mrope,
    supports_multimodal as supports_multimodal,
    supports_multimodal_embeddings as supports_multimodal_embeddings,
    supports_pp as supports_pp,
    supports_transcription as supports_transcription,
)
from vllm.model_executor.models.interfaces_base import (
    VllmModelForPooling as VllmModelForPooling,
    VllmModelForTextGeneration as VllmModelForTextGeneration,
    is_pooling_model as is_pooling_model,
    is_text_generation_model as is_text_generation_model,
)
from vllm.model_executor.models.registry import ModelRegistry as ModelRegistry
__all__ = [
    'ModelRegistry',
    'register_model_config',
    'VllmModelForPooling',
    'is_pooling_model',
    'VllmModelForTextGeneration',
    'is_text_generation_model',
    'HasInnerState',
    'has_inner_state',
    'SupportsHCSP',
    'supports_hc_sp',
    'SupportsLoRA',
    'supports_lora',
    'SupportsMultiModal',
    'supports_multimodal',
    'SupportsMultiModalEmbeddings',
    'supports_multimodal_embeddings',
    'SupportsMRoPE',
    'supports_mrope',
    'SupportsPP',
    'supports_pp',
    'SupportsTranscription',
    'supports_transcription',
]
