# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.lora.layers.base import BaseLayerWithLoRA
class LogitsProcessorWithLoRA(BaseLayerWithLoRA):
    def __init__(
        self,
        base_layer: LogitsProcessor,
        hidden_size: int,
        dtype: torch.dtype,
        device: torch.device,
        sharded_to_full_mapping: list[int] | None,
    ) -> None: ...
    @property
    def logits_as_input(self) -> bool: ...
    @property
    def vocab_size(self) -> int: ...
    @property
    def scale(self) -> float: ...
    @property
    def soft_cap(self) -> Any: ...
    @property
    def use_all_gather(self) -> bool: ...
    @property
    def org_vocab_size(self) -> int: ...
    @property
    def include_gpu_probs_tensor(self) -> Any: ...
    @property
    def should_modify_greedy_probs_inplace(self) -> Any: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def reset_lora(self, index: int) -> None: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
    def _get_logits(
        self,
        hidden_states: torch.Tensor,
        lm_head: VocabParallelEmbedding,
        embedding_bias: torch.Tensor | None = None,
        skip_gather: bool = False,
    ) -> torch.Tensor | None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    base_layer: LogitsProcessor
    hidden_size: int
    dtype: _torch__C_dtype
    device: _torch__C_device
    tp_size: int
    tp_rank: int
    sharded_to_full_mapping: list[int] | None
    lora_a_stacked: Tensor
    lora_b_stacked: Tensor
    sharded_to_full_mapping_gpu: Tensor | Any
