# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._exchange import PushWorkspace
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels import _arch as _arch
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import (
    PeerTransport as PeerTransport,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._exchange import (
    bucket as bucket,
    push_workspace as push_workspace,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.allreduce_norm import (
    RCTR_STRIDE as RCTR_STRIDE,
    RouterExchangeSlot as RouterExchangeSlot,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.o_proj import host as _imported_gemv
gemv = _imported_gemv
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.o_proj import weights as _imported_hw
hw = _imported_hw
WORLD: int
SPLIT: int
BASE_CFG: tuple[int, int, int, int, int, int, int, int, int, int, int, int]
RA_CHECK: int
PUSH_MODE: int
RA_TAB_WORDS: int
O_PROJ_SMEM_BOUND: int
def grid_ctas(n_out: int = ..., split: int = ..., ra: int = ...) -> int: ...
class OProjRouterStage:
    stage: str = ...
    def __init__(
        self,
        *,
        transport: PeerTransport,
        rx: RouterExchangeSlot,
        o_weight: torch.Tensor,
        o_weight_scale: torch.Tensor,
        router_weight: torch.Tensor,
        post_norm_weight: torch.Tensor,
        residual_mid: torch.Tensor,
        xq: torch.Tensor,
        xsf: torch.Tensor,
        rows: int,
        blobs: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> None: ...
    def grid_use(self) -> _arch.GridUse: ...
    def build(self) -> None: ...
    def __call__(self) -> None: ...
    transport: PeerTransport
    rx: RouterExchangeSlot
    rows: int
    rank: int
    w: Tensor
    ws_scale: Tensor
    residual: Tensor
    xq: Tensor
    xsf: Tensor
    blob_a: Any
    blob_r: Any
    ws: PushWorkspace
    ar_peers: Any
    y: Tensor
    tab: Tensor
    cfg: tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int]
    ar: tuple[Any, int, int, int, int, int]
    _ptrs: tuple[int, int, int]
    _built: bool
H: int
KO: int
NR: int
__all__ = ['OProjRouterStage', 'grid_ctas']
