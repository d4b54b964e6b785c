# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _thread import LockType
H: int
E: int
TOPK: int
LINE_U64: int
RCTR_STRIDE: int
WORLDS: tuple[int, int]
TH_A: dict[int, int]
_lock: LockType
_compiled: dict[Any, Any]
_infos: dict[Any, Any]
def _kernel() -> Any: ...
def _stream(device: Any = None) -> int: ...
def _compile(key: Any, jit_fn: Any, sample_args: Any, constexprs: Any) -> Any: ...
def _sample(spec: str) -> list[Any]: ...
def _ptr(t: Any) -> int: ...
def _check(cond: Any, msg: Any) -> None: ...
def _cubin_info(fn: Any, threads: int, cluster: int) -> tuple[int, int, int, int]: ...
_POST_SIG: str
class PostOps:
    def __init__(self, world: int) -> None: ...
    def _post_fn(self, cl: int, rx2: int, mx: bool, lg: bool) -> Any: ...
    def post_route(
        self,
        pp: Any,
        rows: Any,
        residual: Any,
        gamma: Any,
        eps: Any,
        gemma: Any,
        out_norm: Any,
        out_res: Any,
        out_q: Any,
        out_sf: Any,
        cl: Any,
        rx_local: Any,
        rxc: Any,
        route: Any,
        rctr: Any,
        bias: Any,
        repl: Any,
        x4_q: Any,
        x4_sf: Any,
        x4_sfsc: Any,
        x4_pts: Any,
        deadline_ns: Any,
        hang_dbg: Any,
        rx2: Any,
        ex_local: Any = 0,
        logits_out: Any = None,
    ) -> None: ...
    def kernel_info(self, cl: int, rx2: int, mxfp8: bool = False, logits: bool = False) -> Any: ...
    world: int
class RowOps:
    def precompile(self) -> None: ...
    def mxfp8_rows(self, x: Any, q: Any, sf: Any, rows: Any) -> None: ...
_ops: dict[Any, Any]
def post_ops(world: int) -> PostOps: ...
def row_ops() -> RowOps: ...
__all__ = ['PostOps', 'RowOps', 'post_ops', 'row_ops']
