# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
class _QuadFinalizePublishDeviceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        top_k: int,
        tp: int,
        rank: int,
        capacity_m: int,
        threads: int,
        routed_scaling_factor: float,
        include_shared_expert: bool,
        load_shared_expert_before_pdl: bool,
        enable_pdl: bool,
        prefetch_group: int,
        fp32_weights: bool = False,
        owner_capacity: int | None = None,
        elements_per_thread: int = ...,
    ) -> None: ...
    def smem_size_in_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        routed_output: cute.Tensor,
        expert_weights: cute.Tensor,
        permuted_indices: cute.Tensor,
        shared_output: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        routed_output: cute.Tensor,
        expert_weights: cute.Tensor,
        permuted_indices: cute.Tensor,
        shared_output: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
    ) -> None: ...
    elements: int
    words: int
    load_words: Any
    unpack: Any
    pack: Any
    sanitize: Any
    store_multicast: Any
    store_unicast: Any
    owner_capacity: int | None
    hidden: int
    top_k: int
    tp: int
    rank: int
    capacity_m: int
    threads: int
    routed_scaling_factor: float
    fragments: int
    ctas_per_token: int
    include_shared_expert: bool
    load_shared_expert_before_pdl: bool
    enable_pdl: bool
    prefetch_group: int
    prefetch_groups: int
    fp32_weights: bool
