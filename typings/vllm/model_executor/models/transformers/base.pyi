# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.config.cache import CacheConfig
from vllm.config.compilation import CompilationConfig
from vllm.config.device import DeviceConfig
from vllm.config.model import ModelConfig
from vllm.config.parallel import ParallelConfig
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.logger import _VllmLogger
from collections.abc import Callable, Iterable
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers.conversion_mapping import WeightConverter, WeightTransform  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import DynamicArgDims
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.model_executor.layers.fused_moe import UnquantizedFusedMoEMethod
from vllm.model_executor.layers.linear import UnquantizedLinearMethod
from vllm.model_executor.layers.vocab_parallel_embedding import UnquantizedEmbeddingMethod
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    SupportsEagle,
    SupportsEagle3,
    SupportsLoRA,
    SupportsPP,
    SupportsQuant,
)
from vllm.model_executor.models.interfaces_base import VllmModel
from vllm.model_executor.models.transformers.fuser import BaseFuser
from vllm.model_executor.models.transformers.fusers import AttentionFuser
from vllm.model_executor.models.utils import PPMissingLayer, WeightsMapper
from vllm.model_executor.offloader import BaseOffloader
from vllm.sequence import IntermediateTensors
from transformers import PreTrainedModel  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
logger: _VllmLogger
UNQUANTIZED_METHODS: tuple[type[None], type[UnquantizedLinearMethod], type[UnquantizedEmbeddingMethod], type[UnquantizedFusedMoEMethod]]
VLLM_ATTN_ATTR: str
NESTED_ATTN_SCALE_MAPPER: WeightsMapper
class PPMissingScalar(PPMissingLayer):
    def __init__(self) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...  # type: ignore[override]
class PreTrainedModelClasses(NamedTuple):
    decoder: type[PreTrainedModel]
    encoders: dict[str, type[PreTrainedModel]]
class Base(nn.Module, VllmModel, SupportsQuant, SupportsLoRA, SupportsPP, SupportsEagle, SupportsEagle3, EagleModelMixin):
    hf_to_vllm_mapper: WeightsMapper
    supports_aux_hidden_states_over_pp: ClassVar[bool] = ...
    _tower_model_names: tuple[str, ...] = ()
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _patch_config(self) -> None: ...
    @contextmanager
    def _mark_model_components(self, vllm_config: VllmConfig) -> Any: ...
    @cached_property
    def _from_config_kwargs(self) -> dict[str, Any]: ...
    def _create_model(self) -> PreTrainedModel: ...
    def _find_encoder_classes(self, model: PreTrainedModel) -> dict[str, type[PreTrainedModel]]: ...
    @cached_property
    def _pre_trained_model_classes(self) -> PreTrainedModelClasses: ...
    def _decorate_cls_for_torch_compile(
        self,
        cls: type[PreTrainedModel],
        dynamic_arg_dims: DynamicArgDims | None,
        enable_if: Callable[[VllmConfig], bool],
        is_encoder: bool,
    ) -> None: ...
    def _decorate_for_torch_compile(self) -> None: ...
    def _create_hf_to_vllm_mapper(self) -> None: ...
    def _weight_conversions(self) -> list[WeightTransform]: ...
    def _tp_plan(self) -> dict[Any, Any]: ...
    def _get_tie_word_embeddings(self) -> Any: ...
    def pipeline_parallel(self) -> None: ...
    @cached_property
    def _pp_split(self) -> tuple[nn.Module, list[str]]: ...
    @cached_property
    def _decoder_layers(self) -> nn.ModuleList | None: ...
    def _inject_intermediate_hidden_states(self, module: Any, args: Any, kwargs: Any) -> Any: ...
    def _offloader(self) -> BaseOffloader: ...
    def _vocab_embeddings(self) -> set[nn.Embedding]: ...
    def replace_modules(self) -> None: ...
    def recursive_replace(self, root: nn.Module, prefix: str) -> Any: ...
    def _pp_indices(self) -> tuple[int, int]: ...
    def _create_attention_instances(self, prefix: str = '') -> None: ...
    def _get_attn_cls(self) -> type[AttentionLayerBase]: ...
    def init_parameters(self, module: nn.Module, dtype: torch.dtype | None = None) -> None: ...
    def keep_in_fp32(self, module: nn.Module, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _apply_conversion_mapping(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterable[tuple[str, torch.Tensor]]: ...
    def _drop_ignored_unexpected(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterable[tuple[str, torch.Tensor]]: ...
    @staticmethod
    def check_version(min_version: str, feature: str) -> None: ...
    def set_aux_hidden_state_layers(self, layers: tuple[int, ...]) -> None: ...
    def _record_layer_input(self, module: Any, args: Any, kwargs: Any) -> None: ...
    def _record_layer_output(self, module: Any, args: Any, output: Any) -> None: ...
    def get_eagle3_default_aux_hidden_state_layers(self) -> tuple[int, ...]: ...
    vllm_config: VllmConfig
    config: Any
    text_config: Any
    cache_config: CacheConfig
    compilation_config: CompilationConfig
    device_config: DeviceConfig
    model_config: ModelConfig
    parallel_config: ParallelConfig
    pp_group: GroupCoordinator
    tp_group: GroupCoordinator
    ignore_unexpected_prefixes: list[str]
    ignore_unexpected_suffixes: list[str]
    packed_modules_mapping: dict[str, list[str]]
    fusers: dict[str, list[BaseFuser]]
    attention_fusers: dict[int, tuple[str, AttentionFuser]]
    _layer_names: dict[int, str]
    _aux_hidden_states: list[Tensor]
    _pre_decoder_layer_replace: Callable[[Module, str], None]
    model: PreTrainedModel
    _input_embeddings: set[Any]
    _intermediate_hidden_states: Tensor | None
    _copy_intermediate_hidden_states: bool
    make_empty_intermediate_tensors: Any
    weight_converters: list[WeightConverter]
