# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _thread import LockType
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Collection
from contextlib import contextmanager
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.interfaces import SupportsMultiModal
from vllm.multimodal.encoder_budget import MultiModalBudget
from vllm.multimodal.inputs import MultiModalKwargsItem
from vllm.v1.worker.gpu.mm.encoder_cache import EncoderCache
from vllm.v1.worker.utils import EncoderTimingStats
from vllm.v1.worker.encoder_cudagraph import EncoderCudaGraphManager
logger: _VllmLogger
class EncoderRunner:
    def __init__(
        self,
        model: SupportsMultiModal,
        max_num_tokens: int,
        hidden_size: int,
        encoder_cache: EncoderCache,
        dtype: torch.dtype,
        device: torch.device,
        cudagraph_manager: EncoderCudaGraphManager | None = None,
        enable_timing: bool = False,
    ) -> None: ...
    def has_cudagraph(self) -> bool: ...
    @torch.inference_mode()
    def capture(self) -> None: ...
    def clear(self) -> None: ...
    def prepare_mm_inputs(
        self,
        scheduled_encoder_inputs: dict[str, list[int]],
    ) -> tuple[list[str], list[tuple[str, MultiModalKwargsItem]]]: ...
    @torch.inference_mode()
    def profile_encoder_cache(
        self,
        dummy_mm_inputs: list[tuple[str, MultiModalKwargsItem]],
        budget: MultiModalBudget,
    ) -> None: ...
    @torch.inference_mode()
    def execute_mm_encoder(
        self,
        mm_kwargs: list[tuple[str, MultiModalKwargsItem]],
    ) -> list[torch.Tensor]: ...
    @contextmanager
    def timed_encoder_operation(self, request_ids: Collection[str]) -> Any: ...
    def get_encoder_timing_stats(self) -> dict[str, dict[str, float | int]]: ...
    def gather_mm_embeddings(
        self,
        req_ids: list[str],
        total_num_scheduled_tokens: int,
        num_scheduled_tokens: np.ndarray,
        query_start_loc: np.ndarray,
        prefill_lens: np.ndarray,
        num_computed_tokens: np.ndarray,
        draft_lookahead: int = 0,
    ) -> tuple[list[torch.Tensor], torch.Tensor]: ...
    @torch.inference_mode()
    def get_inputs_embeds(
        self,
        input_ids: torch.Tensor,
        mm_embeds: list[torch.Tensor],
        is_mm_embed: torch.Tensor,
    ) -> torch.Tensor: ...
    model: SupportsMultiModal
    max_num_tokens: int
    hidden_size: int
    encoder_cache: EncoderCache
    dtype: _torch__C_dtype
    device: _torch__C_device
    is_realtime: bool
    cudagraph_manager: EncoderCudaGraphManager | None
    enable_timing: bool
    encoder_timing_registry: dict[str, EncoderTimingStats]
    _timing_lock: LockType
    inputs_embeds: Tensor
