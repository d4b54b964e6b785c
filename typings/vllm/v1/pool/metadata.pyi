# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import cast
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.pooling_params import PoolingParams
from vllm.tasks import PoolingTask
@dataclass(slots=True)
class PoolingCursor:
    first_token_indices_gpu: torch.Tensor
    last_token_indices_gpu: torch.Tensor
    prompt_lens_cpu: torch.Tensor
    seq_lens_cpu: torch.Tensor
    num_scheduled_tokens_cpu: torch.Tensor
    partial_prefill: bool
    finished_mask: list[bool]
    def __getitem__(self, indices: slice) -> PoolingCursor: ...
    def is_partial_prefill(self) -> bool: ...
    def is_finished(self) -> torch.Tensor: ...
    def get_finished_mask(self) -> list[bool]: ...
class PoolingStates:
    def __init__(self) -> None: ...
    def clean(self) -> None: ...
    hidden_states_cache: list[Tensor]
@dataclass
class PoolingMetadata:
    prompt_lens: torch.Tensor
    prompt_token_ids: torch.Tensor | None
    prompt_token_ids_cpu: torch.Tensor | None
    pooling_params: list[PoolingParams]
    pooling_states: list[PoolingStates]
    pooling_cursor: PoolingCursor | None = None
    def __post_init__(self) -> None: ...
    def __getitem__(self, indices: slice) -> PoolingMetadata: ...
    def _get_prompt_token_ids(
        self,
        prompt_token_ids: torch.Tensor | None,
    ) -> list[torch.Tensor]: ...
    def get_prompt_token_ids(self) -> list[torch.Tensor]: ...
    def get_prompt_token_ids_cpu(self) -> list[torch.Tensor]: ...
    def get_pooling_cursor(self) -> PoolingCursor: ...
    def build_pooling_cursor(
        self,
        num_scheduled_tokens_np: np.ndarray,
        seq_lens_cpu: torch.Tensor,
        device: torch.device,
        query_start_loc_gpu: torch.Tensor | None = None,
    ) -> None: ...
    tasks = cast(list[PoolingTask], ...)
