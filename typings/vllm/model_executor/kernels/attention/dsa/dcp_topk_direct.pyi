# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.triton_utils import tl, triton
from vllm.v1.attention.ops.cp_common import DirectCPWorkspace
logger: _VllmLogger
@triton.jit
def _push_candidates_kernel(
    peer_inbox_ptrs: Any,
    write_seq: Any,
    packed: Any,
    num_elems: Any,
    my_rank: tl.constexpr,
    world_size: tl.constexpr,
    local_elems: tl.constexpr,
    slot_elems: tl.constexpr,
    block_size: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@triton.jit
def _publish_and_wait_kernel(
    peer_signal_ptrs: Any,
    my_rank: tl.constexpr,
    world_size: tl.constexpr,
    block_size: tl.constexpr,
    max_spins: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
class DirectDCPTopKWorkspace(DirectCPWorkspace):
    def __init__(
        self,
        group: torch.distributed.ProcessGroup,
        device: torch.device,
        max_rows: int,
        candidates_per_rank: int,
    ) -> None: ...
    def merge(
        self,
        logits: torch.Tensor,
        topk_indices: torch.Tensor,
        cp_interleave: int,
        row_starts: torch.Tensor | None,
        score_bits: int = 32,
        id_bits: int = 32,
    ) -> None: ...
    max_rows: int
    candidates_per_rank: int
    use_pdl: bool
    inboxes: Tensor
    peer_inbox_ptrs: Tensor
    write_seq: Tensor
    peer_signal_ptrs: Tensor
    packed: Tensor
@functools.cache
def get_direct_dcp_topk_workspace(
    group: GroupCoordinator,
    device: torch.device,
    max_rows: int,
    candidates_per_rank: int,
    use_direct: bool | None,
) -> DirectDCPTopKWorkspace | None: ...
