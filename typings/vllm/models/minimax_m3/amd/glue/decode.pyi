# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.types import _int  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.glue.shared import SharedWeights
logger: _VllmLogger
WIDTHS: tuple[int, ...]
AITER_MAX_ROWS: int
TRANSPORT: str
SIDE_STREAM_MAX_ROWS: int
FAULT_MESSAGE: str
POST_FAULT_MESSAGE: str
POST_MOE_MAX_ROWS: int
def _writable_flydsl_cache() -> None: ...
@dataclass
class _Width:
    s: int
    compiled: Any
    scratch: torch.Tensor
    res_out: torch.Tensor
    xn: torch.Tensor
    xq: torch.Tensor
    xsc: torch.Tensor
    ids: torch.Tensor
    w: torch.Tensor
    sids: torch.Tensor
    sw: torch.Tensor
    seids: torch.Tensor
    nv: torch.Tensor
    moe_buf: torch.Tensor
    sh_inter: torch.Tensor | None = None
    out: dict[Any, Any] | None = None
class DecodeGlue:
    def __init__(
        self,
        widths: tuple[int, ...],
        group: Any,
        device: torch.device,
        shared_inter: int = 0,
    ) -> None: ...
    def setup(self) -> None: ...
    def _setup_fused(self) -> bool: ...
    def _view(self, full: _Width, s: int) -> _Width: ...
    def _fused_call(
        self,
        b: _Width,
        part: Any,
        residual: Any,
        norm_w: Any,
        router_w: Any,
        bias: Any,
    ) -> None: ...
    def _streams(self) -> None: ...
    def _setup_flydsl(self) -> None: ...
    def _alloc(self, s: int) -> _Width: ...
    @staticmethod
    def _check_residency(
        compiled: Any,
        key: Any,
        cus: int,
        name: str | None = None,
        threads: int = ...,
        blocks: int = ...,
    ) -> None: ...
    def _args(
        self,
        b: _Width,
        part: Any,
        res_in: Any,
        norm_w: Any,
        router_w: Any,
        bias: Any,
        mode: int,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, _int, Any, int, int, Any, _int, int, Stream]: ...
    def launch(self, layer: Any, part: torch.Tensor, residual: torch.Tensor) -> _Width: ...
    def run(
        self,
        layer: Any,
        part: Any,
        residual: Any,
        sw: SharedWeights,
        aiter_moe: Any,
        md: Any,
        q_dtype_a: Any,
        nxt_norm: Any = None,
    ) -> Any: ...
    def setup_post_moe(self) -> None: ...
    def _post_moe(self, moe_out: torch.Tensor, b: _Width, nxt_norm: Any) -> Any: ...
    def reset(self) -> None: ...
    def reset_post_moe(self) -> None: ...
    def assert_healthy(self) -> None: ...
    def close(self) -> None: ...
    widths: tuple[int, ...]
    shared_inter: int
    group: Any
    rank: Any
    device: _torch__C_device
    bufs: dict[int, _Width]
    peer: Any
    fault_word: Tensor | None
    transport: str
    post_ar: Any
    _post_err: Tensor | None
    fused: Any
    stream: Stream | None
    ev_fork: Event
    ev_join: Event
    sym: int
    peers_ptr: int
    epoch: Tensor
    tl: Tensor
def _side_stream_disabled() -> bool: ...
def _error_record_view(comm: Any) -> torch.Tensor | None: ...
