# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Sequence
from functools import cache
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.policy import UnpoolerShape
TILE_N: int
BLOCK_K: int
MAX_M: int
TOKEN_TILES: tuple[int, int]
def launch_unsupported(n: int, k: int, splits: int, kw: int, accs: int) -> str | None: ...
def warps_for(k: int, splits: int, kw: int) -> int: ...
class UnpoolerKernel:
    def __init__(
        self,
        *,
        n: int,
        k: int,
        splits: int,
        token_tile: int,
        kw: int,
        accs: int,
        enable_pdl: bool = True,
        zerocopy: bool = False,
        tp: int = 1,
        rank: int = 0,
        capacity_m: int = 1,
        hidden_local: int = 0,
        ticket_stage: bool = False,
    ) -> None: ...
    def smem_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        weight: cute.Tensor,
        x: cute.Tensor,
        out: cute.Tensor,
        stage_state: cute.Tensor,
        mailbox_multicast_address: Int64,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        weight: cute.Tensor,
        x: cute.Tensor,
        out: cute.Tensor,
        stage_state: cute.Tensor,
        mailbox_multicast_address: Int64,
        m: Int32,
    ) -> None: ...
    n: int
    k: int
    splits: int
    tt: int
    kw: int
    accs: int
    warps: int
    threads: int
    ks: int
    blocks: int
    n_iters: int
    parts: int
    enable_pdl: bool
    zerocopy: bool
    tp: int
    rank: int
    capacity_m: int
    hidden_local: int
    ticket_stage: bool
@cache
def compile_unpooler(
    n: int,
    k: int,
    token_tile: int,
    *,
    splits: int,
    kw: int,
    accs: int,
    enable_pdl: bool = True,
    zerocopy: bool = False,
    tp: int = 1,
    rank: int = 0,
    capacity_m: int = 1,
    hidden_local: int = 0,
    ticket_stage: bool = False,
) -> Any: ...
class Unpooler:
    def __init__(
        self,
        weight: torch.Tensor,
        mailbox: LamportMailbox | None = None,
        *,
        enable_pdl: bool = True,
        shape: UnpoolerShape = ...,
        ticket: torch.Tensor | None = None,
        rows: Sequence[int] | None = None,
    ) -> None: ...
    @staticmethod
    def unsupported(weight: torch.Tensor, shape: UnpoolerShape = ...) -> str | None: ...
    @classmethod
    def from_moe(
        cls,
        moe: torch.nn.Module,
        tp: int,
        rank: int,
        mailbox: LamportMailbox | None = None,
        **options: Any,
    ) -> Unpooler: ...
    def run(self, x: torch.Tensor, out: torch.Tensor) -> torch.Tensor: ...
    n: int
    k: int
    weight: Tensor
    mailbox: LamportMailbox | None
    max_m: int
    stage_state: Tensor
    address: Any
    token_tile: dict[int, int]
    _options: dict[str, Any]
    kernels: dict[int, Any]
    weight_view: Any
    stage_view: Any
