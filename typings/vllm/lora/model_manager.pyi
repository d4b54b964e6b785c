# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from typing import Any, Literal
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.lora import LoRAConfig
from vllm.lora.layers import (
    BaseClassificationHeadWithLoRA,
    BaseLayerWithLoRA,
    FusedMoE3DWithLoRA,
    FusedMoEWithLoRA,
    LoRAMapping,
)
from vllm.lora.lora_model import LoRAModel, MoEEPLoadSpec
from vllm.lora.lora_weights import LoRAFullModuleWeights, LoRALayerWeights
from vllm.lora.punica_wrapper import PunicaWrapperBase
from vllm.model_executor.models import SupportsLoRA
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.utils.cache import LRUCache
logger: _VllmLogger
T = TypeVar('T')
DEFAULT_LANGUAGE_WRAPPER_KEY: str
class SupportsLoRAModel(nn.Module, SupportsLoRA): ...
class AdapterLRUCache(LRUCache[int, T]):
    def __init__(self, capacity: int, deactivate_fn: Callable[[int], object]) -> None: ...
    def _on_remove(self, key: int, value: T | None) -> None: ...
    deactivate_fn: Callable[[int], object]
class LoRAModelManager:
    def __init__(
        self,
        model: SupportsLoRAModel,
        max_num_seqs: int,
        max_num_batched_tokens: int,
        vocab_size: int,
        lora_config: LoRAConfig,
        device: torch.device,
        vllm_config: VllmConfig,
    ) -> None: ...
    def _init_punica_wrapper(
        self,
        max_num_batched_tokens: int,
        vllm_config: VllmConfig,
    ) -> None: ...
    def _maybe_init_mm(self, vllm_config: VllmConfig, max_num_batched_tokens: int) -> None: ...
    def __len__(self) -> int: ...
    @property
    def capacity(self) -> int: ...
    @property
    def lora_slots(self) -> int: ...
    @property
    def adapter_slots(self) -> int: ...
    def activate_adapter(self, lora_id: int) -> bool: ...
    def _deactivate_adapter(self, lora_id: int) -> None: ...
    def _add_adapter(self, lora: LoRAModel) -> None: ...
    def pin_adapter(self, lora_id: int) -> bool: ...
    def _set_adapter_mapping(self, mapping: LoRAMapping) -> None: ...
    def remove_all_adapters(self) -> None: ...
    def _create_lora_modules(self) -> None: ...
    def register_module(self, module_name: str, module: BaseLayerWithLoRA) -> None: ...
    @staticmethod
    def _pad_lora_pairs_to_triplets(
        loras: list[LoRALayerWeights | None],
    ) -> list[LoRALayerWeights | None]: ...
    def create_dummy_lora(
        self,
        lora_id: int,
        rank: int,
        embedding_modules: dict[str, str] | None = None,
    ) -> LoRAModel: ...
    def get_dummy_lora_warmup_rank(self, default_rank: int) -> int: ...
    def _match_target_modules(self, module_name: str) -> bool: ...
    def _get_punica_wrapper(self, module_name: str) -> PunicaWrapperBase | None: ...
    def _register_packed_modules(self, module_full_name: str, module: nn.Module) -> None: ...
    def _create_merged_loras_inplace(self, lora_model: LoRAModel) -> None: ...
    def _stack_moe_lora_weights(
        self,
        lora_model: LoRAModel,
        module: FusedMoE3DWithLoRA,
        module_name: str,
    ) -> None: ...
    def _convert_3d_to_2d_moe_lora(
        self,
        lora_model: LoRAModel,
        module: FusedMoEWithLoRA,
        module_name: str,
    ) -> None: ...
    def _slice_moe_lora_ep(
        self,
        lora_model: LoRAModel,
        module: FusedMoEWithLoRA,
        module_name: str,
    ) -> None: ...
    def _restrict_to_local_experts(
        self,
        module_name: str,
        new_module_names: list[str],
    ) -> list[str]: ...
    def _build_moe_ep_load_spec(self) -> MoEEPLoadSpec | None: ...
    def _get_lora_layer_weights(
        self,
        lora_model: LoRAModel,
        module_name: str,
    ) -> LoRALayerWeights | None: ...
    def warn_disabled_embedding_modules(self, lora_model: LoRAModel) -> None: ...
    def _pop_lora_weights(self, lora_model: LoRAModel, module_names: list[str]) -> None: ...
    def _get_text_lora_name(self, lora_model: LoRAModel, module_name: str) -> str | None: ...
    def _get_text_lora_names(self, module_name: str) -> list[str]: ...
    def _get_module_to_save_weights(
        self,
        lora_model: LoRAModel,
        module_name: str,
    ) -> LoRAFullModuleWeights | None: ...
    def _validate_moe_lora_format(self, lora_model: LoRAModel) -> None: ...
    def _validate_classification_head_lora(self, lora_model: LoRAModel) -> None: ...
    def deactivate_adapter(self, adapter_id: int) -> bool: ...
    def add_adapter(self, adapter: LoRAModel) -> bool: ...
    def set_adapter_mapping(self, mapping: LoRAMapping) -> None: ...
    def remove_adapter(self, adapter_id: int) -> bool: ...
    def list_adapters(self) -> dict[int, LoRAModel]: ...
    def get_adapter(self, adapter_id: int) -> LoRAModel | None: ...
    model: SupportsLoRAModel
    supported_lora_modules: list[str]
    adapter_type: str
    lora_config: LoRAConfig
    device: _torch__C_device
    max_num_seqs: int
    _registered_adapters: AdapterLRUCache[LoRAModel]
    _active_adapters: AdapterLRUCache[None]
    max_num_batched_tokens: int
    lora_index_to_id: list[int | None]
    vocab_size: int
    is_pooling_model: bool
    _pooling_task: Literal['embed'] | Literal['classify'] | Literal['token_embed'] | Literal['token_classify'] | Literal['plugin'] | Literal['embed&token_classify'] | None
    packed_modules: dict[str, list[str]]
    modules: dict[str, BaseLayerWithLoRA]
    _last_mapping: LoRAMapping | None
    _last_slot_layout: tuple[int | None, ...] | None
    _is_moe: bool
    supported_modules_to_save: set[str]
    _enable_mixed_moe_lora_format: bool
    _enable_moe_shared_loras: bool
    _is_3d_moe_model: bool
    packed_modules_mapping: dict[str, list[str]]
    _is_non_gated_moe: bool
    _use_ep: bool
    _classification_head: tuple[str, BaseClassificationHeadWithLoRA] | None
    moe_ep_load_spec: MoEEPLoadSpec | None
    supports_mm: bool
    punica_wrapper_mapping: dict[str, PunicaWrapperBase]
    supports_tower_connector_lora: bool | Any
    mm_mapping: MultiModelKeys
    unsupported_lora_modules: set[str]
    disabled_embedding_modules: set[str]
class LRUCacheLoRAModelManager(LoRAModelManager):
    def add_adapter(self, lora: LoRAModel) -> bool: ...
    def activate_adapter(self, lora_id: int) -> bool: ...
    def remove_oldest_adapter(self) -> bool: ...
    def pin_adapter(self, lora_id: int) -> bool: ...
    def _pin_lora_in_cpu_cache(self, lora_id: int) -> None: ...
    def _pin_lora_in_gpu_cache(self, lora_id: int) -> None: ...
def create_lora_manager(
    model: SupportsLoRAModel,
    max_num_seqs: int,
    max_num_batched_tokens: int,
    vocab_size: int,
    lora_config: LoRAConfig,
    vllm_config: VllmConfig,
    device: torch.device,
    lora_manager_cls: type[LoRAModelManager] = ...,
    **kwargs: Any,
) -> LoRAModelManager: ...
