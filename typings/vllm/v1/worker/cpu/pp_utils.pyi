# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray, signedinteger
from numpy._typing._nbit_base import _32Bit
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections import deque
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.worker.cpu.input_batch import InputBatch
@dataclass(slots=True)
class PendingRecv:
    sampled_tokens: torch.Tensor
    num_sampled: torch.Tensor
    num_rejected: torch.Tensor
    idx_mapping: torch.Tensor
    idx_mapping_np: np.ndarray
    need_sampled_mask: np.ndarray
    gen_at_receive_np: np.ndarray
def compute_need_sampled_mask(input_batch: InputBatch) -> np.ndarray | None: ...
class PPHandler:
    def __init__(self, max_num_reqs: int, device: torch.device) -> None: ...
    def on_req_idx_freed(self, req_idx: int) -> None: ...
    def get_prev_sampled_outputs(self) -> dict[str, torch.Tensor] | None: ...
    def receive(self, input_batch: InputBatch) -> bool: ...
    def broadcast(
        self,
        sampled_token_ids: torch.Tensor,
        num_sampled: torch.Tensor,
        num_rejected: torch.Tensor,
        input_batch: InputBatch,
    ) -> None: ...
    is_last_rank: Any
    last_rank: Any
    device: _torch__C_device
    queue: deque[PendingRecv | None]
    req_idx_gen_np: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    broadcast_group: ProcessGroup
