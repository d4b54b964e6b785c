# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
class _EmbedPublishDeviceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        tp: int,
        rank: int,
        capacity_m: int,
        start: int,
        rows: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        ids: cute.Tensor,
        weight: cute.Tensor,
        stage_state: cute.Tensor,
        multicast: Int64,
        m: Int32,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        ids: cute.Tensor,
        weight: cute.Tensor,
        stage_state: cute.Tensor,
        multicast: Int64,
    ) -> None: ...
    hidden: int
    tp: int
    rank: int
    capacity_m: int
    start: int
    rows: int
    threads: int
    ctas_per_token: int
class _EmbedNormDeviceKernel:
    def __init__(self, *, hidden: int, tp: int, capacity_m: int, eps: float) -> None: ...
    @cute.jit
    def __call__(
        self,
        mailbox: cute.Tensor,
        positions: cute.Tensor,
        previous: cute.Tensor,
        enorm: cute.Tensor,
        hnorm: cute.Tensor,
        output: cute.Tensor,
        stage_state: cute.Tensor,
        m: Int32,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mailbox: cute.Tensor,
        positions: cute.Tensor,
        previous: cute.Tensor,
        enorm: cute.Tensor,
        hnorm: cute.Tensor,
        output: cute.Tensor,
        stage_state: cute.Tensor,
    ) -> None: ...
    hidden: int
    tp: int
    capacity_m: int
    eps: float
    threads: int
    warps: int
class _NormDeviceKernel:
    def __init__(self, *, hidden: int, tp: int, capacity_m: int, eps: float) -> None: ...
    @cute.jit
    def __call__(
        self,
        mailbox: cute.Tensor,
        residual: cute.Tensor,
        gamma: cute.Tensor,
        residual_output: cute.Tensor,
        norm_output: cute.Tensor,
        stage_state: cute.Tensor,
        m: Int32,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mailbox: cute.Tensor,
        residual: cute.Tensor,
        gamma: cute.Tensor,
        residual_output: cute.Tensor,
        norm_output: cute.Tensor,
        stage_state: cute.Tensor,
    ) -> None: ...
    hidden: int
    tp: int
    capacity_m: int
    eps: float
    threads: int
    warps: int
class AllReduceNorm:
    def __init__(
        self,
        *,
        hidden_size: int,
        max_num_tokens: int,
        top_k: int,
        eps: float,
        device: torch.device,
    ) -> None: ...
    def supports(self, tokens: int) -> bool: ...
    def prepare_embedding(
        self,
        weight: torch.Tensor,
        start: int,
        rows: int,
        eps: float,
    ) -> None: ...
    def embed_norm(
        self,
        ids: torch.Tensor,
        positions: torch.Tensor,
        previous: torch.Tensor,
        weight: torch.Tensor,
        enorm: torch.Tensor,
        hnorm: torch.Tensor,
    ) -> torch.Tensor: ...
    def __call__(
        self,
        x: torch.Tensor | MoEOutput,
        residual: torch.Tensor,
        norm_weight: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    top_k: int
    hidden_size: int
    capacity: int
    eps: float
    _publish: Any
    _finalize_publish: dict[dtype, Any]
    _norm: Any
    _mailbox: Tensor
    _handle: _SymmetricMemory
    _multicast: int
    _stage_state: Tensor
    tp: int
    rank: int
    device: _torch__C_device
    _embed: dict[int, Any]
