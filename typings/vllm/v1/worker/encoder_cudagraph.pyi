# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.interfaces import SupportsEncoderCudaGraph
from vllm.v1.worker.encoder_cudagraph_defs import (
    EncoderCudaGraphConfig,
    EncoderCudaGraphPaddingLogic,
    EncoderItemSpec,
)
logger: _VllmLogger
CaptureAxisKeys: TypeAlias = tuple[Hashable, ...]
BudgetGraphMapKey: TypeAlias = int | tuple[int, CaptureAxisKeys]
_LINEAR_GRID_END: int
_CAPTURE_GRAPH_COUNT_WARNING_THRESHOLD: int
_CUMULATIVE_BUFFER_KEYS: frozenset[str]
@dataclass(slots=True)
class BudgetGraphMetadata:
    token_budget: int
    max_batch_size: int
    max_frames_per_batch: int
    graph: torch.cuda.CUDAGraph
    input_buffers: dict[str, torch.Tensor]
    output_buffer: torch.Tensor
    axis_keys: CaptureAxisKeys = ()
class EncoderCudaGraphManager:
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: torch.device,
        dtype: torch.dtype,
        model: SupportsEncoderCudaGraph,
    ) -> None: ...
    @staticmethod
    def _generate_budgets(
        min_budget: int,
        max_budget: int,
        cap: int | None = None,
    ) -> list[int]: ...
    @staticmethod
    def _item_multiple_budgets(item_tokens: int, max_budget: int) -> list[int]: ...
    def supports_modality(self, modality: str) -> bool: ...
    def supports_batch(self, modality: str, mm_kwargs: dict[str, Any]) -> bool: ...
    def is_captured(self) -> bool: ...
    def clear(self) -> None: ...
    def capture(self, graph_pool: Any) -> None: ...
    def _num_graphs_for_budgets(self, budgets: list[int]) -> int: ...
    def get_num_graphs_to_capture(self) -> int: ...
    def _get_graph_set(
        self,
        path: str = 'default',
    ) -> dict[BudgetGraphMapKey, BudgetGraphMetadata]: ...
    @staticmethod
    def _share_prefix_compatible(
        probe: dict[str, torch.Tensor],
        shared: dict[str, torch.Tensor],
    ) -> dict[str, torch.Tensor]: ...
    def _capture_budget_graph(
        self,
        token_budget: int,
        path: str = 'default',
        axis_keys: CaptureAxisKeys = (),
    ) -> None: ...
    def _find_smallest_fitting_budget_given_tokens(
        self,
        total_tokens: int,
        budgets: list[int] | None = None,
    ) -> int | None: ...
    def _path_fitting_budget(self, path: str, tokens: int) -> int | None: ...
    def _get_item_specs(self, mm_kwargs: dict[str, Any]) -> list[EncoderItemSpec]: ...
    def _select_items(
        self,
        mm_kwargs: dict[str, Any],
        indices: list[int],
    ) -> tuple[dict[str, Any], CaptureAxisKeys]: ...
    def _get_per_item_out_tokens(self, mm_kwargs: dict[str, Any]) -> list[int]: ...
    @staticmethod
    def _copy_padded_buffer(dst: torch.Tensor, src: torch.Tensor) -> None: ...
    @staticmethod
    def _replay_exceeds_capture(
        input_buffers: dict[str, torch.Tensor],
        replay_values: dict[str, torch.Tensor | None],
    ) -> bool: ...
    @staticmethod
    def _copy_cumulative_buffer(dst: torch.Tensor, src: torch.Tensor) -> None: ...
    @classmethod
    def _get_padding_logic(
        cls,
        config: EncoderCudaGraphConfig,
        key: str,
    ) -> EncoderCudaGraphPaddingLogic: ...
    def _run_budget_graph(
        self,
        mm_kwargs: dict[str, Any],
        token_budget: int,
        path: str = 'default',
        axis_keys: CaptureAxisKeys = (),
    ) -> torch.Tensor | None: ...
    def _execute_local(self, mm_kwargs: dict[str, Any]) -> list[torch.Tensor]: ...
    def _dp_shard(
        self,
        mm_kwargs: dict[str, Any],
        per_item_out_tokens: list[int],
    ) -> tuple[dict[str, Any], list[int], list[int], int]: ...
    def _dp_gather(
        self,
        local_outputs: list[torch.Tensor],
        per_item_out_tokens: list[int],
        image_rank_assignment: list[int],
        images_per_rank: list[int],
        max_output_tokens_per_rank: int,
    ) -> list[torch.Tensor]: ...
    def execute(self, mm_kwargs: dict[str, Any]) -> list[torch.Tensor]: ...
    def get_cumulative_stats(self) -> dict[str, Any]: ...
    vllm_config: VllmConfig
    device: _torch__C_device
    dtype: _torch__C_dtype
    model: SupportsEncoderCudaGraph
    config: EncoderCudaGraphConfig
    _capture_axes: tuple[CaptureAxisKeys, ...]
    token_budgets: list[int]
    max_batch_size: int
    max_frames_per_batch: int
    use_dp: bool
    budget_graphs: dict[str, dict[BudgetGraphMapKey, BudgetGraphMetadata]]
    graph_pool: Any | None
    _shared_input_buffers: dict[tuple[str, CaptureAxisKeys], dict[str, Tensor]]
    _shared_output_buffers: dict[tuple[str, CaptureAxisKeys], Tensor]
    _shared_input_keys: dict[tuple[str, CaptureAxisKeys], set[str]]
    graph_hits: int
    graph_misses: int
    log_stats_interval: int
    path_token_budgets: dict[str, list[int]]
