# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from collections.abc import Hashable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.interfaces import SupportsEncoderCudaGraph
from vllm.config.multimodal import MultiModalConfig
from vllm.models.minimax_m3.common.vision_tower import MiniMaxVLVisionModel
from vllm.v1.worker.encoder_cudagraph_defs import (
    EncoderCudaGraphCaptureInputs,
    EncoderCudaGraphConfig,
    EncoderCudaGraphReplayBuffers,
    EncoderItemSpec,
)
class MiniMaxM3EncoderCudaGraphMixin(SupportsEncoderCudaGraph, metaclass=ABCMeta):
    vision_tower: MiniMaxVLVisionModel
    multimodal_config: MultiModalConfig | None
    def get_encoder_cudagraph_config(self) -> EncoderCudaGraphConfig: ...
    @staticmethod
    def _get_grid_thw_list(mm_kwargs: dict[str, Any]) -> list[list[int]]: ...
    @staticmethod
    def _get_pixel_values(mm_kwargs: dict[str, Any]) -> torch.Tensor: ...
    def get_encoder_cudagraph_item_specs(
        self,
        mm_kwargs: dict[str, Any],
    ) -> list[EncoderItemSpec]: ...
    def select_encoder_cudagraph_items(
        self,
        mm_kwargs: dict[str, Any],
        indices: list[int],
    ) -> dict[str, Any]: ...
    def prepare_encoder_cudagraph_capture_inputs(
        self,
        token_budget: int,
        max_batch_size: int,
        max_frames_per_batch: int,
        device: torch.device,
        dtype: torch.dtype,
        path: str = 'default',
        axis_keys: tuple[Hashable, ...] | None = None,
    ) -> EncoderCudaGraphCaptureInputs: ...
    def prepare_encoder_cudagraph_replay_buffers(
        self,
        mm_kwargs: dict[str, Any],
        max_batch_size: int,
        max_frames_per_batch: int,
        path: str = 'default',
    ) -> EncoderCudaGraphReplayBuffers: ...
    def encoder_cudagraph_forward(
        self,
        values: dict[str, torch.Tensor],
        path: str = 'default',
    ) -> torch.Tensor: ...
    def encoder_eager_forward(
        self,
        mm_kwargs: dict[str, Any],
        path: str = 'default',
    ) -> torch.Tensor: ...
