# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import ABCMeta
from collections.abc import Callable
from typing import ClassVar
from vllm.sequence import IntermediateTensors
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsEagle3,
    SupportsEncoderCudaGraph,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.utils.tensor_schema import TensorSchema
from vllm.models.deepseek_v41.common.mm_preprocess import (
    DeepseekV4VLDummyInputsBuilder,
    DeepseekV4VLMultiModalProcessor,
    DeepseekV4VLProcessingInfo,
)
from vllm.models.deepseek_v41.common.vl_cudagraph import DeepseekV4VLEncoderCudaGraphMixin
from vllm.models.deepseek_v41.decoder_replay_layers import DecoderReplayLayers
from vllm.models.deepseek_v41.amd.model import DeepseekV41LLMForCausalLM
class DeepseekV4VLImagePixelInputs(TensorSchema):
    patches: torch.Tensor
    vit_grid: torch.Tensor
    llm_grid: torch.Tensor
    types: torch.Tensor
_VL_PREFIX_MAPPING: dict[str, str | None]
def _make_deepseek_v4_vl_weights_mapper(
    expert_dtype: str,
    linear_scale_name: str,
) -> WeightsMapper: ...
@MULTIMODAL_REGISTRY.register_processor(DeepseekV4VLMultiModalProcessor, info=DeepseekV4VLProcessingInfo, dummy_inputs=DeepseekV4VLDummyInputsBuilder)
class DeepseekV41ForCausalLM(nn.Module, DeepseekV4VLEncoderCudaGraphMixin, SupportsMultiModal, SupportsEncoderCudaGraph, SupportsPP, SupportsEagle3, metaclass=ABCMeta):
    supports_encoder_tp_data: ClassVar[bool] = ...
    supports_mm_device_do_normalize: ClassVar[bool] = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    requires_raw_input_tokens: ClassVar[bool] = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: Any, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> DeepseekV4VLImagePixelInputs | None: ...
    def _process_image_input(
        self,
        image_input: DeepseekV4VLImagePixelInputs,
    ) -> tuple[torch.Tensor, ...]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def get_model_state_cls() -> Any: ...
    @property
    def token_lookback_depth(self) -> int: ...
    @property
    def decoder_replay_layers(self) -> DecoderReplayLayers | None: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
        lookback_token_ids: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def compute_logits_local(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def get_expert_mapping(self) -> list[tuple[str, str, int, str]]: ...
    def get_mtp_target_hidden_states(self) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    use_data_parallel: bool
    language_model: DeepseekV41LLMForCausalLM
    make_empty_intermediate_tensors: Callable[..., IntermediateTensors]
