# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Sequence
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.distributed import GroupCoordinator
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.quantization.base_config import (
    QuantizationConfig,
    QuantizeMethodBase,
)
from vllm.platforms import current_platform
DEFAULT_VOCAB_PADDING_SIZE: int
class UnquantizedEmbeddingMethod(QuantizeMethodBase):
    supports_pre_processed_weights: bool = ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def embedding(self, layer: torch.nn.Module, input_: torch.Tensor) -> torch.Tensor: ...
    def tie_weights(
        self,
        layer: torch.nn.Module,
        embed_tokens: VocabParallelEmbedding,  # type: ignore[override]
    ) -> Module: ...
def pad_vocab_size(vocab_size: int, pad_to: int = ...) -> int: ...
def vocab_range_from_per_partition_vocab_size(
    per_partition_vocab_size: int,
    rank: int,
    offset: int = 0,
) -> Sequence[int]: ...
def vocab_range_from_global_vocab_size(
    global_vocab_size: int,
    rank: int,
    world_size: int,
    offset: int = 0,
) -> Sequence[int]: ...
@dataclass(slots=True)
class VocabParallelEmbeddingShardIndices:
    padded_org_vocab_start_index: int
    padded_org_vocab_end_index: int
    padded_added_vocab_start_index: int
    padded_added_vocab_end_index: int
    org_vocab_start_index: int
    org_vocab_end_index: int
    added_vocab_start_index: int
    added_vocab_end_index: int
    @property
    def num_org_elements(self) -> int: ...
    @property
    def num_added_elements(self) -> int: ...
    @property
    def num_org_elements_padded(self) -> int: ...
    @property
    def num_added_elements_padded(self) -> int: ...
    @property
    def num_org_vocab_padding(self) -> int: ...
    @property
    def num_added_vocab_padding(self) -> int: ...
    @property
    def num_elements_padded(self) -> int: ...
    def __post_init__(self) -> None: ...
@torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
def get_masked_input_and_mask(
    input_: torch.Tensor,
    org_vocab_start_index: int,
    org_vocab_end_index: int,
    num_org_vocab_padding: int,
    added_vocab_start_index: int,
    added_vocab_end_index: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@PluggableLayer.register('vocab_parallel_embedding')
class VocabParallelEmbedding(PluggableLayer):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        params_dtype: torch.dtype | None = None,
        org_num_embeddings: int | None = None,
        padding_size: int = ...,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        disable_tp: bool = False,
        reduce_results: bool = True,
        quant_method: QuantizeMethodBase | None = None,
        parallel_group: GroupCoordinator | None = None,
    ) -> None: ...
    def _finalize_cpu_embedding(self) -> None: ...
    def update_param_tp_status(self) -> None: ...
    @classmethod
    def _get_indices(
        cls,
        vocab_size_padded: int,
        org_vocab_size_padded: int,
        vocab_size: int,
        org_vocab_size: int,
        tp_rank: int,
        tp_size: int,
    ) -> VocabParallelEmbeddingShardIndices: ...
    def get_sharded_to_full_mapping(self) -> list[int] | None: ...
    def weight_loader(self, param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def forward(self, input_: Any) -> Any: ...
    def extra_repr(self) -> str: ...
    disable_tp: bool
    parallel_group: GroupCoordinator | None
    reduce_results: bool
    tp_size: int
    tp_rank: int
    num_embeddings: int
    padding_size: int
    org_vocab_size: int
    num_added_embeddings: int
    org_vocab_size_padded: int
    num_embeddings_padded: int
    shard_indices: VocabParallelEmbeddingShardIndices
    embedding_dim: int
    num_embeddings_per_partition: Any
    input_size: int
    input_size_per_partition: int
    output_size: int
    output_size_per_partition: Any
    output_partition_sizes: list[Any]
    prefix: str
    quant_method: QuantizeMethodBase
    process_weights_after_loading: Callable[[], None]
    params_dtype: dtype
    num_org_embeddings_per_partition: int
    num_added_embeddings_per_partition: int
    use_fused_embedding: bool
    cpu_linear: Any | None
@PluggableLayer.register('parallel_lm_head')
class ParallelLMHead(VocabParallelEmbedding):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        bias: bool = False,
        params_dtype: torch.dtype | None = None,
        org_num_embeddings: int | None = None,
        padding_size: int = ...,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        disable_tp: bool = False,
        quant_method: QuantizeMethodBase | None = None,
    ) -> None: ...
    def _register_bias(self) -> None: ...
    def tie_weights(self, embed_tokens: VocabParallelEmbedding) -> Any: ...
    def forward(self, input_: Any) -> Any: ...
    has_bias: bool
    quant_config: QuantizationConfig | None
    bias: Parameter
