# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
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
        position_delta: int | None = None,
    ) -> None: ...
    def apply_staged_writes(self) -> None: ...
    def get_prefill_delta(self, req_idx: int) -> int: ...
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
        input_positions: torch.Tensor,
    ) -> None: ...
    num_dims: int
    max_num_reqs: int
    max_num_tokens: int
    max_model_len: int
    device: _torch__C_device
    prefill_positions: StagedWriteTensor
    positions: Tensor
    prefill_delta: UvaBackedTensor
def get_rope_state(
    model_config: ModelConfig,
    model: nn.Module,
    max_num_reqs: int,
    max_num_tokens: int,
    max_model_len: int,
    device: torch.device,
) -> RopeState | None: ...
@triton.jit
def _prepare_rope_positions_kernel(
    positions_ptr: Any,
    positions_stride: Any,
    prefill_positions_ptr: Any,
    prefill_positions_stride0: Any,
    prefill_positions_stride1: Any,
    prefill_delta_ptr: Any,
    idx_mapping_ptr: Any,
    query_start_loc_ptr: Any,
    prefill_lens_ptr: Any,
    input_positions_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
    NUM_DIMS: tl.constexpr,
) -> None: ...
