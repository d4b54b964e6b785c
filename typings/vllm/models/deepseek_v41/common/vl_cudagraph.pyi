# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Hashable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.worker.encoder_cudagraph_defs import (
    EncoderCudaGraphCaptureInputs,
    EncoderCudaGraphConfig,
    EncoderCudaGraphReplayBuffers,
    EncoderItemSpec,
)
from vllm.config.multimodal import MultiModalConfig
from vllm.models.deepseek_v4.common.vision import DeepseekV4Aligner, DeepseekV4ViT
from vllm.transformers_utils.configs.deepseek_v41 import DeepseekV41Config
class DeepseekV4VLEncoderCudaGraphMixin:
    vision: DeepseekV4ViT
    aligner: DeepseekV4Aligner
    config: DeepseekV41Config
    multimodal_config: MultiModalConfig | None
    image_start: torch.nn.Parameter
    image_end: torch.nn.Parameter
    image_newline: torch.nn.Parameter
    def _build_image_span(
        self,
        image_embeds: torch.Tensor,
        types: torch.Tensor,
    ) -> torch.Tensor: ...
    @staticmethod
    def _get_grid_list(mm_kwargs: dict[str, Any], key: str) -> list[list[int]]: ...
    def get_encoder_cudagraph_config(self) -> EncoderCudaGraphConfig: ...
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
    def postprocess_encoder_output(
        self,
        outputs: dict[str, torch.Tensor],
        indices: list[int],
        per_item_out_tokens: list[int],
        dest: dict[int, torch.Tensor] | list[torch.Tensor | None],
        clone: bool = False,
        batch_mm_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
