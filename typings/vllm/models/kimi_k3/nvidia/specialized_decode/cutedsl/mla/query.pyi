# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
KP: int
TILED_FROM: dict[int, int]
def tiled_from(heads: int) -> int: ...
Q_SENT: int
@cute.jit
def pow2_ceil(value: Float32) -> Any: ...
@cute.jit
def half_warp_max(value: Float32) -> Any: ...
class MlaQuery:
    def __init__(
        self,
        heads: int,
        batch: int,
        *,
        q_b_cp_async: bool = False,
        dcp: int = 0,
        dsa: bool = False,
        fp8: bool = False,
        nvfp4: bool = False,
        q_heads: int = 0,
        store_qc: bool = True,
        poll: bool = True,
        late: bool = False,
        release: bool = True,
        pdl: bool = True,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def live(self, token: Any) -> Any: ...
    @cute.jit
    def publish(self, args: Any, tok0: Any, tid: Any) -> None: ...
    @cute.jit
    def gathered(self, args: Any, tid: Any, tok0: Any = 0) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def pdl_start(self) -> None: ...
    @cute.jit
    def kv_fp8(self, value: Any, scale: Any) -> Any: ...
    @cute.jit
    def insert(self, args: Any, ss: Any, tok0: Any, j: Any, valid: Any, tid: Any) -> None: ...
    @cute.jit
    def insert_ds(self, args: Any, ss: Any, tok0: Any, j: Any, valid: Any, tid: Any) -> None: ...
    @cute.jit
    def insert_nvfp4(self, args: Any, ss: Any, tok0: Any, j: Any, valid: Any, tid: Any) -> None: ...
    @cute.jit
    def store_qc(
        self,
        args: Any,
        rows: Any,
        pitch: Any,
        tok0: Any,
        tokens: Any,
        block: Any,
        tid: Any,
    ) -> None: ...
    @cute.kernel
    def tiled(self, args: Any) -> None: ...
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
