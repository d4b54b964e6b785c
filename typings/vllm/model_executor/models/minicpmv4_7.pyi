# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from vllm.logger import _VllmLogger
from collections.abc import Mapping
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFeatureSpec, MultiModalFieldConfig
from vllm.model_executor.models.minicpmv import MiniCPMVDummyInputsBuilder
from vllm.model_executor.models.minicpmv4_6 import (
    MiniCPMV4_6ForConditionalGeneration,
    MiniCPMV4_6MultiModalProcessor,
    MiniCPMV4_6ProcessingInfo,
)
logger: _VllmLogger
class MiniCPMV4_7ProcessingInfo(MiniCPMV4_6ProcessingInfo):
    def _mm_max_slice_nums(self, **kwargs: object) -> int | None: ...
    def _configured_max_slice_nums(self) -> int | None: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_image_max_slice_num(self) -> int: ...
class MiniCPMV4_7MultiModalProcessor(MiniCPMV4_6MultiModalProcessor):
    def _get_mm_fields_config(
        self,
        hf_inputs: Any,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _video_local_id_prefix(self, video_idx: int) -> str: ...
    def get_image_prompt_texts(
        self,
        image_size: Any,
        image_idx: int = 0,
        downsample_mode: str | None = None,
        max_slice_nums: int | None = None,
    ) -> str: ...
def _as_hw_pairs(tensor: torch.Tensor) -> torch.Tensor: ...
def _sequential_positions(seq_len: int) -> torch.Tensor: ...
@MULTIMODAL_REGISTRY.register_processor(MiniCPMV4_7MultiModalProcessor, info=MiniCPMV4_7ProcessingInfo, dummy_inputs=MiniCPMVDummyInputsBuilder)
class MiniCPMV4_7ForConditionalGeneration(MiniCPMV4_6ForConditionalGeneration, metaclass=ABCMeta):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _drop_vision_last_layer(self) -> bool: ...
    def _init_canvas_mrope(self, vllm_config: VllmConfig) -> None: ...
    def get_mrope_input_positions(
        self,
        input_tokens: list[int],
        mm_features: list[MultiModalFeatureSpec],
    ) -> tuple[torch.Tensor, int]: ...
    _uses_canvas_mrope: bool
    _canvas_special_ids: dict[str, int] | None
def compute_llm_grid(
    n_tokens: int,
    vision_grid_height: int,
    vision_grid_width: int,
) -> tuple[int, int]: ...
def build_image_bounds(
    input_ids: torch.LongTensor,
    special_token_ids: dict[Any, Any],
) -> torch.LongTensor: ...
def _compute_canvas_single(
    input_ids: Any,
    position_ids_2d: Any,
    image_bound: Any,
    target_sizes: Any,
    special_token_ids: Any,
) -> Any: ...
def _target_hw(target_sizes: torch.Tensor, index: int) -> tuple[int, int]: ...
class _CanvasLayout(NamedTuple):
    thumb_h: int
    thumb_w: int
    slice_h: int
    slice_w: int
    cols: int
    height: int
    width: int
def _canvas_layout(
    thumbnail: tuple[int, int, int],
    slices: list[tuple[int, int, int]],
    target_sizes: torch.Tensor,
) -> _CanvasLayout: ...
def _assign_canvas_span(
    pos3d: torch.Tensor,
    *,
    thumbnail: tuple[int, int, int],
    span_end: int,
    slices: list[tuple[int, int, int]],
    base: int,
    target_sizes: torch.Tensor,
) -> int: ...
def _compute_canvas_packed(
    position_ids_2d: Any,
    cu_seqlens: Any,
    image_bound: Any,
    target_sizes: Any,
    input_ids: Any,
    special_token_ids: Any,
) -> Any: ...
def canvas_rope_delta(position_ids: torch.Tensor, seq_len: int) -> int: ...
