# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
THREADS: int
SF_BYTES: int
FLAG: int
def _align(x: Any, a: Any = 256) -> Any: ...
def stride(tokens: Any) -> Any: ...
class EpLayout:
    def __init__(self, ranks: Any, tokens: Any) -> None: ...
    ranks: Any
    tokens: Any
    rows: Any
    x: Any
    sf: Any
    ids: Any
    weights: Any
    src: Any
    comb: Any
    ctrl: Any
    count: Any
    tdone: Any
    cdone: Any
    seen: Any
    dflag: Any
    cflag: Any
    bytes: int
@asm(Int32)
def atomic_add_gpu(address: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def fence_sys() -> tuple[str, str, Any]: ...
@asm()
def store_word(address: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Int32)
def load_relaxed(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Int32)
def load_plain(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Uint32)
def warp_or(value: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def store_sys(address: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@cute.jit
def last_arrival(counter: Any, total: Any, lane: Any) -> Any: ...
@cute.jit
def raise_flags(
    peers: Any,
    offset: Any,
    rank: Any,
    lane: Any,
    ranks: cutlass.Constexpr[int],
) -> None: ...
@cute.jit
def wait_flags(base: Any, lane: Any, ranks: cutlass.Constexpr[int]) -> None: ...
@cute.jit
def rearm_flags(base: Any, lane: Any, ranks: cutlass.Constexpr[int]) -> None: ...
class EpDispatch:
    def __init__(self, layout: EpLayout, tokens: int, rank: int) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    layout: EpLayout
    tokens: int
    rank: int
    ranks: Any
    local: Any
class EpCombine:
    def __init__(
        self,
        layout: EpLayout,
        tokens: int,
        rank: int,
        grid: int,
        eps: Any = 1e-05,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    layout: EpLayout
    tokens: int
    rank: int
    grid: int
    ranks: Any
    eps: Any
    local: Any
    invalid: Any
@asm(Float32, pure=True)
def rms_rstd(total: Any, eps: Any) -> tuple[Any, str, tuple[Any, Any]]: ...
class EpBuffers:
    def __init__(self, group: Any, ranks: Any, rank: Any, tokens: Any, device: Any) -> None: ...
    def _view(self, offset: Any, rows: Any, width: Any, dtype: Any) -> Any: ...
    def x(self, rows: Any) -> Any: ...
    def sf(self, rows: Any) -> Any: ...
    def ids(self, rows: Any) -> Any: ...
    def weights(self, rows: Any) -> Any: ...
    def src(self, rows: Any) -> Any: ...
    layout: EpLayout
    ranks: Any
    rank: Any
    tokens: Any
    buffer: Tensor
    peers: Tensor
LATENT: int
TOPK: int
EXPERTS: int
