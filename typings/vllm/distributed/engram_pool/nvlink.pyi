# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.engram_pool.group import PeerGroup
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['num_items'])
def _gather_kernel(
    ids: Any,
    meta: Any,
    out: Any,
    num_items: Any,
    TABLES: tl.constexpr,
    K: tl.constexpr,
    WORDS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class NvlinkTransport:
    def __init__(self, group: PeerGroup, host_shards: bool) -> None: ...
    def shard(self, num_bytes: int, name: str) -> tuple[torch.Tensor, list[Any], list[Any]]: ...
    def start(self, meta: torch.Tensor, ids: torch.Tensor, fetch: Any) -> None: ...
    @staticmethod
    def wait(fetch: None, table: int, out: torch.Tensor) -> None: ...
    @staticmethod
    def landed(fetch: None, table: int) -> None: ...
    def close(self) -> None: ...
    group: PeerGroup
    host_shards: bool
