# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
KP: int
TILED_FROM: dict[int, int]
def tiled_from(heads: int) -> int: ...
Q_SENT: int
@cute.jit
def pow2_ceil(value: Float32): ...
@cute.jit
def half_warp_max(value: Float32): ...
class MlaQuery:
    def __init__(self, heads: int, batch: int, *, q_b_cp_async: bool=False, dcp: int=0, dsa: bool=False, fp8: bool=False, nvfp4: bool=False, q_heads: int=0, store_qc: bool=True, poll: bool=True, late: bool=False, release: bool=True, pdl: bool=True): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.jit
    def live(self, token): ...
    @cute.jit
    def publish(self, args, tok0, tid): ...
    @cute.jit
    def gathered(self, args, tid, tok0=0): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def pdl_start(self): ...
    @cute.jit
    def kv_fp8(self, value, scale): ...
    @cute.jit
    def insert(self, args, ss, tok0, j, valid, tid): ...
    @cute.jit
    def insert_ds(self, args, ss, tok0, j, valid, tid): ...
    @cute.jit
    def insert_nvfp4(self, args, ss, tok0, j, valid, tid): ...
    @cute.jit
    def store_qc(self, args, rows, pitch, tok0, tokens, block, tid): ...
    @cute.kernel
    def tiled(self, args): ...
    triton_norms: bool
    heads: int
    batch: int
    wide: bool
    dcp: int
    dsa: bool
    qc_rows: bool
    poll: Literal[0] | bool
    late: bool
    release: bool
    ds: bool
    nvfp4: bool
    q_heads: int
    q_bytes: int
    box_arg: int
    cluster: int
    rows: int
    latent: int
    groups: int
    p_per_group: int
    tokens: int
    grid: tuple[int, int, int]
    tile_poll: bool
    options: dict[str, int | None]
    q_b_cp_async: bool
DS_SCALES: int
DS_ROPE: int
NVFP4_ROPE: int
NVFP4_SCALES: int
