# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
class RopeState:
    def __init__(
        self,
        num_dims: int,
        max_num_reqs: int,
        max_num_tokens: int,
        max_model_len: int,
        device: torch.device,
    ) -> None: ...
    def init_prefill_positions(
        self,
        req_idx: int,
        model: nn.Module,
        prefill_token_ids: list[int],
        mm_features: list[Any],
    ) -> None: ...
    def get_positions(self, num_tokens: int) -> torch.Tensor: ...
    def read_prefill_positions(self, req_idx: int, length: int) -> torch.Tensor: ...
    def update_prefill_positions(
        self,
        req_idx: int,
        positions: torch.Tensor,
        delta: int,
    ) -> None: ...
    def prepare_positions(
        self,
        idx_mapping: torch.Tensor,
        query_start_loc: torch.Tensor,
        prefill_lens: torch.Tensor,
        num_computed_tokens: torch.Tensor,
    ) -> None: ...
    num_dims: int
    max_num_reqs: int
    max_num_tokens: int
    max_model_len: int
    device: _torch__C_device
    prefill_positions: Tensor
    positions: Tensor
    prefill_delta: Tensor
def get_rope_state(
    model_config: ModelConfig,
    model: nn.Module,
    max_num_reqs: int,
    max_num_tokens: int,
    max_model_len: int,
    device: torch.device,
) -> RopeState | None: ...
