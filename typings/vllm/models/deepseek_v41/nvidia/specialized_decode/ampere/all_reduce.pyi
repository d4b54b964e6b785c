# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.deepseek_v41.nvidia.specialized_decode.ampere.mhc import PostCollapse
VEC: int
FRAGMENT_BYTES: int
MAX_ROWS: int
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
@dsl_user_op
def load_u64(address: Int64, *, loc: Any = None, ip: Any = None) -> Int64: ...
@dsl_user_op
def load_fragment(
    address: Int64,
    *,
    volatile: bool = False,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
def store_fragment(address: Int64, words: list[Any]) -> None: ...
@cute.jit
def poll(address: Int64, words: cute.Tensor) -> None: ...
class TwoShotAllReduce:
    def __init__(self, hidden: int, world: int, capacity: int) -> None: ...
    def mailbox_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        x: Int64,
        out: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        rows: Int32,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: Int64,
        out: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        rows: Int32,
    ) -> None: ...
    @cute.jit
    def reduce_row(
        self,
        partial: list[Any],
        peers: Int64,
        rank: Int32,
        generation: Int32,
        row: Int32,
        tid: Int32,
        words: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def scatter_slot(
        self,
        generation: Int32,
        source: Int32,
        row: Int32,
        fragment: Int32,
    ) -> Int64: ...
    @cute.jit
    def gather_slot(self, generation: Int32, row: Int32, fragment: Int32) -> Int64: ...
    hidden: int
    world: int
    capacity: int
    fragments: int
    slice_fragments: int
    gather_base: int
class TwoShotAllReducePostCollapse(TwoShotAllReduce):
    def __init__(self, hidden: int, world: int, capacity: int, write_aux: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        rows: Int32,
        ctas: Int32,
        eps: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        rows: Int32,
        eps: Float32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    collapse: PostCollapse
class TwoShotAllReduceFinalizePostCollapse(TwoShotAllReducePostCollapse):
    def __init__(
        self,
        hidden: int,
        world: int,
        capacity: int,
        write_aux: bool,
        top_k: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        routes: Int64,
        route_weights: Int64,
        shared: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        rows: Int32,
        ctas: Int32,
        eps: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        routes: Int64,
        route_weights: Int64,
        shared: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        rows: Int32,
        eps: Float32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    top_k: int
@cache
def _kernel(device_index: int, hidden: int, world: int, capacity: int) -> Any: ...
@cache
def _collapse_kernel(
    device_index: int,
    hidden: int,
    world: int,
    capacity: int,
    write_aux: bool,
) -> Any: ...
@cache
def _finalize_kernel(
    device_index: int,
    hidden: int,
    world: int,
    capacity: int,
    write_aux: bool,
    top_k: int,
) -> Any: ...
class AmpereAllReduce:
    def __init__(
        self,
        group: dist.ProcessGroup,
        hidden: int,
        device: torch.device,
        capacity: int = ...,
        top_k: int | None = None,
    ) -> None: ...
    def supports(self, x: torch.Tensor) -> bool: ...
    def __call__(self, x: torch.Tensor) -> torch.Tensor: ...
    def post_collapse(
        self,
        x: torch.Tensor,
        residual: torch.Tensor,
        post_mix: torch.Tensor,
        comb_mix: torch.Tensor,
        pre_mix: torch.Tensor | None,
        norm_weight: torch.Tensor,
        norm_eps: float,
        write_aux: bool = False,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def finalize_post_collapse(
        self,
        routes: torch.Tensor,
        route_weights: torch.Tensor,
        shared: torch.Tensor,
        residual: torch.Tensor,
        post_mix: torch.Tensor,
        comb_mix: torch.Tensor,
        pre_mix: torch.Tensor | None,
        norm_weight: torch.Tensor,
        norm_eps: float,
        write_aux: bool = False,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def _collapse_args(
        self,
        rows: int,
        residual: torch.Tensor,
        post_mix: torch.Tensor,
        comb_mix: torch.Tensor,
        pre_mix: torch.Tensor | None,
        norm_weight: torch.Tensor,
        write_aux: bool,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, tuple[Any, ...], tuple[Any, ...]]: ...
    world: int
    rank: int
    hidden: int
    capacity: int
    top_k: int | None
    ctas: int
    kernel: Any
    collapse_kernels: list[Any]
    finalize_kernels: list[Any]
    mailbox: Tensor
    peers: Tensor
    generations: Tensor
