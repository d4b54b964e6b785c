# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
@dataclass(frozen=True, slots=True)
class SkinnyConfig:
    block_size: int = 224
    outputs_per_block: int = 2
    k_unroll: int = 2
    vector_width: int = 8
    prefetch_b_before_pdl: bool = True
def config_for_m(num_rows: int, shard_dim: int = 896) -> SkinnyConfig: ...
def _as_cute(tensor: torch.Tensor) -> Any: ...
class FusedAddMulticastSkinnyGemm:
    def __init__(self, *, num_rows: int, hidden_dim: int, config: SkinnyConfig) -> None: ...
    @cute.jit
    def __call__(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gShared: cute.Tensor,
        output_multicast_ptr: Int64,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gShared: cute.Tensor,
        output_multicast_ptr: Int64,
        k_extent: cutlass.Int32,
        copy_a: cute.CopyAtom,
        copy_b: cute.CopyAtom,
    ) -> None: ...
    num_rows: int
    hidden_dim: int
    block_size: int
    outputs_per_block: int
    k_unroll: int
    vector_width: int
    prefetch_b_before_pdl: bool
    num_warps: int
_COMPILED: dict[tuple[object, ...], object]
def compile_kernel(
    *,
    num_rows: int,
    latent_dim: int,
    hidden_dim: int,
    shard_dim: int,
    config: SkinnyConfig,
) -> Any: ...
class FusedAddMulticastSkinnyGemmKernel:
    def __init__(
        self,
        *,
        rank: int,
        tp_size: int,
        latent_dim: int,
        hidden_dim: int,
        num_rows: int,
    ) -> None: ...
    def __call__(
        self,
        latent: torch.Tensor,
        weight: torch.Tensor,
        shared_shard: torch.Tensor,
        mailbox: torch.Tensor,
        mailbox_multicast_ptr: int,
    ) -> torch.Tensor: ...
    rank: int
    latent_dim: int
    hidden_dim: int
    shard_dim: int
    num_rows: int
    _skinny: Any
