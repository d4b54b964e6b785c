# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
H: int
E: int
TOP_K: int
NR: int
RE: int
KO: int
HK: int
HKP: int
THR: int
ROUTE_SCALE: float
SUM_EPS: float
EPS: float
def sf128x4_index(n: torch.Tensor, kb: torch.Tensor, kb_total: int) -> torch.Tensor: ...
def swizzle_128x4(sf: torch.Tensor) -> torch.Tensor: ...
def unswizzle_128x4(swz: torch.Tensor, n: int, kb: int) -> torch.Tensor: ...
def e8m0_scale(codes_u8: torch.Tensor) -> torch.Tensor: ...
def mxfp8_dequant(w_e4m3: torch.Tensor, sf_u8: torch.Tensor) -> torch.Tensor: ...
def mxfp8_quant_rows(x: torch.Tensor) -> tuple[Any, Any]: ...
def fold_router(router: torch.Tensor, post_norm: torch.Tensor) -> torch.Tensor: ...
def fold_oproj(wp: torch.Tensor, o_deq: torch.Tensor) -> torch.Tensor: ...
def r_cols(rank: int, world: int) -> tuple[int, int]: ...
def blobs(
    router: Any,
    post_norm: Any,
    o_w_e4m3: Any,
    o_sf_u8: Any,
    rank: int,
    world: int = 4,
) -> tuple[Any, Any, Tensor, Tensor]: ...
def emulate(
    blob_a: Any,
    blob_r: Any,
    xq_f: Any,
    sc: Any,
    res: Any,
    rank: int,
    t: int,
) -> tuple[Any, Any]: ...
def route_minimax2(logits: torch.Tensor, bias: torch.Tensor) -> tuple[Any, Any, Any]: ...
def hoisted_logits_ref(parts: Any, rstd: Any) -> Any: ...
__all__ = [
    'E',
    'H',
    'HK',
    'HKP',
    'KO',
    'NR',
    'blobs',
    'emulate',
    'fold_oproj',
    'fold_router',
    'hoisted_logits_ref',
    'mxfp8_dequant',
    'mxfp8_quant_rows',
    'r_cols',
    'route_minimax2',
    'swizzle_128x4',
    'unswizzle_128x4',
]
