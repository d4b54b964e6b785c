# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.logger import _VllmLogger
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
def get_indexer_cp_group() -> GroupCoordinator: ...
_HIP_PAGE: int
def _ipc_alloc(nbytes: int, group: Any) -> torch.Tensor: ...
@dataclass(frozen=True, slots=True)
class IndexerCpPeers:
    cand_ptrs: torch.Tensor
    cp_gen: torch.Tensor
_PEERS: dict[tuple[int, int, int, int], IndexerCpPeers]
def get_indexer_cp_peers(owned_heads: int, max_rows: int, topk: int) -> IndexerCpPeers: ...
