# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.lora.layers import (
    base as base,
    classifier as classifier,
    column_parallel_linear as column_parallel_linear,
    custom_layer as custom_layer,
    fused_moe as fused_moe,
    logits_processor as logits_processor,
    replicated_linear as replicated_linear,
    row_parallel_linear as row_parallel_linear,
    utils as utils,
    vocab_parallel_embedding as vocab_parallel_embedding,
)
from vllm.lora.layers.base import BaseLayerWithLoRA as BaseLayerWithLoRA
from vllm.lora.layers.classifier import (
    BaseClassificationHeadWithLoRA as BaseClassificationHeadWithLoRA,
    ClassificationHeadWithLoRA as ClassificationHeadWithLoRA,
    TokenClassificationHeadWithLoRA as TokenClassificationHeadWithLoRA,
)
from vllm.lora.layers.column_parallel_linear import (
    ColumnParallelLinearWithLoRA as ColumnParallelLinearWithLoRA,
    ColumnParallelLinearWithShardedLoRA as ColumnParallelLinearWithShardedLoRA,
    MergedColumnParallelLinearVariableSliceWithLoRA as MergedColumnParallelLinearVariableSliceWithLoRA,
    MergedColumnParallelLinearWithLoRA as MergedColumnParallelLinearWithLoRA,
    MergedColumnParallelLinearWithShardedLoRA as MergedColumnParallelLinearWithShardedLoRA,
    MergedQKVParallelLinearWithLoRA as MergedQKVParallelLinearWithLoRA,
    MergedQKVParallelLinearWithShardedLoRA as MergedQKVParallelLinearWithShardedLoRA,
    QKVParallelLinearWithLoRA as QKVParallelLinearWithLoRA,
    QKVParallelLinearWithShardedLoRA as QKVParallelLinearWithShardedLoRA,
)
from vllm.lora.layers.custom_layer import (
    DeepseekV4CompressorKVScoreWithLoRA as DeepseekV4CompressorKVScoreWithLoRA,
    DeepseekV4GroupedWoAWithLoRA as DeepseekV4GroupedWoAWithLoRA,
    Glm5NextIndexerWkWeightsWithLoRA as Glm5NextIndexerWkWeightsWithLoRA,
    MLAKVBProjWithLoRA as MLAKVBProjWithLoRA,
    MLAKVBProjWithShardedLoRA as MLAKVBProjWithShardedLoRA,
    Step5FusedQKVIndexerWithLoRA as Step5FusedQKVIndexerWithLoRA,
    Step5SparseIndexerWWithLoRA as Step5SparseIndexerWWithLoRA,
)
from vllm.lora.layers.fused_moe import (
    FusedMoE3DWithLoRA as FusedMoE3DWithLoRA,
    FusedMoEWithLoRA as FusedMoEWithLoRA,
)
from vllm.lora.layers.logits_processor import LogitsProcessorWithLoRA as LogitsProcessorWithLoRA
from vllm.lora.layers.replicated_linear import ReplicatedLinearWithLoRA as ReplicatedLinearWithLoRA
from vllm.lora.layers.row_parallel_linear import (
    RowParallelLinearWithLoRA as RowParallelLinearWithLoRA,
    RowParallelLinearWithShardedLoRA as RowParallelLinearWithShardedLoRA,
)
from vllm.lora.layers.utils import LoRAMapping as LoRAMapping, LoRAMappingType as LoRAMappingType
from vllm.lora.layers.vocab_parallel_embedding import (
    VocabParallelEmbeddingWithLoRA as VocabParallelEmbeddingWithLoRA,
)
__all__ = [
    'BaseLayerWithLoRA',
    'DeepseekV4CompressorKVScoreWithLoRA',
    'DeepseekV4GroupedWoAWithLoRA',
    'Step5FusedQKVIndexerWithLoRA',
    'Step5SparseIndexerWWithLoRA',
    'Glm5NextIndexerWkWeightsWithLoRA',
    'MLAKVBProjWithLoRA',
    'MLAKVBProjWithShardedLoRA',
    'VocabParallelEmbeddingWithLoRA',
    'LogitsProcessorWithLoRA',
    'ColumnParallelLinearWithLoRA',
    'ColumnParallelLinearWithShardedLoRA',
    'MergedColumnParallelLinearWithLoRA',
    'MergedColumnParallelLinearWithShardedLoRA',
    'MergedColumnParallelLinearVariableSliceWithLoRA',
    'MergedQKVParallelLinearWithLoRA',
    'MergedQKVParallelLinearWithShardedLoRA',
    'QKVParallelLinearWithLoRA',
    'QKVParallelLinearWithShardedLoRA',
    'RowParallelLinearWithLoRA',
    'RowParallelLinearWithShardedLoRA',
    'ReplicatedLinearWithLoRA',
    'LoRAMapping',
    'LoRAMappingType',
    'FusedMoEWithLoRA',
    'FusedMoE3DWithLoRA',
    'ClassificationHeadWithLoRA',
    'BaseClassificationHeadWithLoRA',
    'TokenClassificationHeadWithLoRA',
]
