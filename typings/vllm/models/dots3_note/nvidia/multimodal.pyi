# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from typing import Any, ClassVar
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable
from contextlib import contextmanager
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.utils import IntermediateTensors, WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.models.dots3_note.common.processor import (
    Dots3NoteDummyInputsBuilder,
    Dots3NoteMultiModalProcessor,
    Dots3NoteProcessingInfo,
)
from vllm.models.dots3_note.nvidia.audio import Dots3NoteAudioModel
from vllm.models.dots3_note.nvidia.model import Dots3NoteLanguageModelForCausalLM
from vllm.models.dots3_note.nvidia.vision import DotsMoEVitModel
@contextmanager
def _skip_linear_init() -> Any: ...
@MULTIMODAL_REGISTRY.register_processor(Dots3NoteMultiModalProcessor, info=Dots3NoteProcessingInfo, dummy_inputs=Dots3NoteDummyInputsBuilder)
class Dots3NoteForCausalLM(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    supports_encoder_tp_data: ClassVar[bool] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _process_image_input(
        self,
        pixel_values: torch.Tensor,
        image_grid_thw: torch.Tensor,
    ) -> tuple[torch.Tensor, ...]: ...
    def _process_audio_input(
        self,
        audio_values: torch.Tensor,
        audio_lengths: torch.Tensor,
    ) -> tuple[torch.Tensor, ...]: ...
    def _process_video_input(
        self,
        pixel_values: torch.Tensor,
        image_grid_thw: torch.Tensor,
        audio_values: torch.Tensor,
        audio_lengths: torch.Tensor,
        modalities: torch.Tensor,
        frame_counts: torch.Tensor,
        audio_counts: torch.Tensor,
        emission_counts: torch.Tensor,
    ) -> tuple[torch.Tensor, ...]: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
    config: Any
    quant_config: QuantizationConfig | None
    multimodal_config: MultiModalConfig | None
    visual: DotsMoEVitModel | None
    audio_tower: Dots3NoteAudioModel | None
    language_model: Dots3NoteLanguageModelForCausalLM
    make_empty_intermediate_tensors: Any
