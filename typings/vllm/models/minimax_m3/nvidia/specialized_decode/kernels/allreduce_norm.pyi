# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import PeerBuffer
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._exchange import PushWorkspace
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels import _arch
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import PeerTransport
H: int
E: int
TOP_K: int
WORLD: int
WORLDS: tuple[int, int]
NPART: int
REPL: int
ROUTE_LINE_U64: int
RCTR_STRIDE: int
NR: int
RX_PARITIES: int
X4_SF_ROWS: int
X4_ROW_BYTES: int
S_T_BYTE: int
FC1_QAT_MAX: float
EPS: float
RX_DEADLINE_NS: int
DEFAULT_CL: int
POST_SMEM_BOUND: int
def _ext(world: int = ...) -> Any: ...
class RouterExchangeSlot:
    def __init__(self, transport: PeerTransport, layer_idx: int, maxt: int = 8) -> None: ...
    @property
    def rx_local(self) -> int: ...
    def reset(self) -> None: ...
    transport: PeerTransport
    layer_idx: int
    maxt: int
    world: int
    half_words: int
    rx: PeerBuffer
    bases: Any
    rxc: Tensor
    oep: Tensor
@dataclass
class MoeHandoff:
    rows: int
    normed: torch.Tensor
    residual_out: torch.Tensor
    x4_q: torch.Tensor
    x4_sf_full: torch.Tensor
    x4_sf: torch.Tensor
    x4_pts: torch.Tensor
    x4_sfsc: torch.Tensor
    route: torch.Tensor
    rctr: torch.Tensor
    mx_q: torch.Tensor | None = None
    mx_sf: torch.Tensor | None = None
    @classmethod
    def allocate(cls, rows: int, device: Any, mxfp8: bool = False) -> MoeHandoff: ...
def unpack_route(words: torch.Tensor) -> tuple[Any, Any, Any]: ...
class PostRouteStage:
    stage: str = ...
    def __init__(
        self,
        *,
        transport: PeerTransport,
        rx: RouterExchangeSlot,
        post_norm_weight: torch.Tensor,
        router_bias: torch.Tensor,
        rows: int,
        cl: int = ...,
        eps: float = ...,
        mxfp8_out: bool = False,
        rx_deadline_ns: int = ...,
        two_round_rx: bool = True,
    ) -> None: ...
    def grid_use(self) -> _arch.GridUse: ...
    def build(self) -> None: ...
    def _launch(self, rows: int, residual: torch.Tensor | None = None) -> None: ...
    def __call__(self, residual_mid: torch.Tensor, rows: int | None = None) -> MoeHandoff: ...
    transport: PeerTransport
    rx: RouterExchangeSlot
    rows: int
    cl: int
    eps: float
    ws: PushWorkspace
    _pp: Any
    gamma: Tensor
    bias: Tensor
    out: MoeHandoff
    deadline_ns: int
    rx2: int
    _ext: Any
    kernel_info: tuple[int, ...] | None
__all__ = [
    'E',
    'H',
    'NR',
    'REPL',
    'RCTR_STRIDE',
    'ROUTE_LINE_U64',
    'TOP_K',
    'MoeHandoff',
    'PostRouteStage',
    'RX_PARITIES',
    'RouterExchangeSlot',
    'unpack_route',
]
