# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import contextlib
import importlib.util
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
HIDDEN: int
INTER: int
NUM_EXPERTS: int
SHARED_INTER: int
SHARED_CTAS: int
TOP_K: int
U1: int
MIN_CTAS: int
_UNIT_BYTES: int
_ROW2_BYTES: int
_S1: int
_ITEM_BYTES: int
_modules: dict[tuple[Any, ...], object]
_compiled: dict[tuple[Any, ...], object]
SFA_CP_BY_M: tuple[int, ...]
B2IMG_BY_M: tuple[int, ...]
AR_PRE_BY_M: tuple[int, ...]
STAGES_BY_M: tuple[int, ...]
HB_REPL_BY_M: tuple[int, ...]
LG_REPL: int
LG_REPL_MAX_TOKENS: int
FINE_PLAN: bool
M3_MOE_LAG: int
_ENGINE_PATH: str
B1X4_MAXNREG: int
def _kernel_module(config: dict[Any, Any], path: str) -> Any: ...
def _view(t: torch.Tensor, align: int) -> Any: ...
@contextlib.contextmanager
def _maxnreg(n: int) -> Any: ...
def is_supported(device: torch.device | None = None) -> tuple[Any, ...]: ...
def push_arp(ws: Any, device: Any) -> tuple[torch.Tensor, torch.Tensor]: ...
def _shared_views(shared_weights: Any, who: Any) -> tuple[Any, Any, Any, Any]: ...
def _pretile_shared(
    gu8: Any,
    gusf8: Any,
    dn8: Any,
    dnsf8: Any,
    n_cta: int = 24,
) -> torch.Tensor: ...
_PRETILED: dict[tuple[Any, ...], tuple[Any, ...]]
def _pretiled(gu8: Any, gusf8: Any, dn8: Any, dnsf8: Any, n_cta: int = ...) -> torch.Tensor: ...
def _fine_ranges(weights: Any, total: int) -> Any: ...
def make_phase_plan(
    num_ctas: int,
    m_max: int,
    lag: int = 2,
    tail_w: float = 1.0,
    early0: bool = False,
    fine: bool = ...,
    nb2: int | None = None,
    units: int = ...,
    ioff: int = 0,
    boff: int = 0,
    zero_ok: bool = False,
) -> tuple[Any, Any]: ...
def build_config(
    num_tokens: int,
    num_ctas: int,
    nb_cap: int,
    shared: bool,
    n_shared: int,
    extra_cfg: dict[Any, Any],
    push_world: int = 0,
) -> dict[Any, Any]: ...
def nb2_cap(num_ctas: int) -> int: ...
class M3MoeState:
    fused_router: bool = ...
    def __init__(
        self,
        device: torch.device,
        num_tokens: int,
        num_ctas: int,
        shared: bool = True,
        n_shared: int = ...,
        extra_cfg: dict[Any, Any] | None = None,
        push_ws: Any = None,
    ) -> None: ...
    @property
    def grid_ctas(self) -> int: ...
    @property
    def smem_bytes_upper_bound(self) -> int: ...
    @property
    def threads(self) -> int: ...
    @property
    def maxnreg(self) -> int: ...
    def layer(
        self,
        w3_w1_weight: Any,
        w3_w1_weight_scale: Any,
        w2_weight: Any,
        w2_weight_scale: Any,
        fc31_alpha: Any,
        fc31_scale_c: Any,
        act_alpha: Any,
        act_beta: Any,
        act_clamp: Any,
        fc2_alpha: Any,
        e_score_correction_bias: Any,
        router_weight: Any = None,
        fc31_input_scale: Any = None,
        shared_weights: Any = None,
        route_lines: Any = None,
        rt_tab: Any = None,
        rctr: Any = None,
        x4: Any = None,
        x4sf: Any = None,
    ) -> M3MoeLayer: ...
    def _ext_args(self, route_lines: Any, rt_tab: Any, rctr: Any = None) -> tuple[Any, Any]: ...
    def _x4_args(self, x4: Any, x4sf: Any) -> tuple[Any, Any]: ...
    def run(
        self,
        layer: Any,
        hidden: Any,
        out: Any = None,
        arp: Any = None,
        route_lines: Any = None,
        rt_tab: Any = None,
        rctr: Any = None,
        x4: Any = None,
        x4sf: Any = None,
    ) -> torch.Tensor: ...
    device: _torch__C_device
    n_shared: int
    num_ctas: int
    m: int
    shared: bool
    push_ws: Any
    config: dict[Any, Any]
    ext_route: int
    b1_x4: int
    mod: Any
    plan: Any
    partials: Any
    hbuf32: Any
    epochs: Any
    route_dbg: Any
    tdbg: Any
    lgbuf: Any
    _dummy: Any
    _ar_off: Any
    img32: Any
    cnt: Any
    hx: Any
    dnx: Any
    _fn: Any
class M3MoeLayer:
    shared_weights: Any = None
    shared_mxfp8: Any = None
    route_lines: Any = None
    rt_tab: Any = None
    rctr: Any = None
    x4: Any = None
    x4sf: Any = None
    def __init__(
        self,
        state: Any,
        w3_w1_weight: Any,
        w3_w1_weight_scale: Any,
        w2_weight: Any,
        w2_weight_scale: Any,
        fc31_alpha: Any,
        fc31_scale_c: Any,
        act_alpha: Any,
        act_beta: Any,
        act_clamp: Any,
        fc2_alpha: Any,
        bias: Any,
        router_weight: Any = None,
        fc31_input_scale: Any = None,
    ) -> None: ...
    def __call__(
        self,
        hidden: Any,
        out: Any = None,
        arp: Any = None,
        route_lines: Any = None,
        rt_tab: Any = None,
        rctr: Any = None,
        x4: Any = None,
        x4sf: Any = None,
    ) -> Any: ...
    state: Any
    w3_w1_weight: Any
    w3_w1_weight_scale: Any
    w2_weight: Any
    w2_weight_scale: Any
    escal: Tensor
    bias: Any
    router_weight: Any
    fc31_input_scale: Any
    sfa1_img: Any | None
