# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
@cute.jit
def quantize_mx8(packed: Any, row: Any) -> tuple[Any, tuple[Any, Any]]: ...
class _ClusterExperts:
    kernel: Any
    threads: int
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
class ClusterExpertsTP16(_ClusterExperts):
    threads: int = ...
    def __init__(self, batch: int) -> None: ...
    @cute.jit
    def get_id(self, ids: Any, j: Any, token: Any) -> Any: ...
    @cute.jit
    def issue(
        self,
        sm: Any,
        maps: Any,
        s13: Any,
        s2: Any,
        full: Any,
        n: Any,
        e0: Any,
        e1: Any,
        rank: Any,
        tile0: Any,
        tiles: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    batch: int
    off_sfa: int
    off_x: int
    off_h: int
    off_xsf: int
    off_hsf: int
    off_partial: int
    off_misc: int
    off_acc1: int
    off_acc2: int
    off_precv: int
    off_hrecv: int
    off_tmem: int
    off_amax: int
    off_stage: int
    smem_bytes: int
    col_acc2: int
    col_sfa: int
    col_xsf: int
    col_hsf: int
def _align_1024(value: Any) -> Any: ...
class ClusterExpertsTP8(_ClusterExperts):
    slots: int = ...
    slot_bytes: int = ...
    off_sfa: int = ...
    off_x: Any = ...
    off_xsf: Any = ...
    off_h: Any = ...
    off_hsf: Any = ...
    off_hsc: Any = ...
    off_partial: Any = ...
    off_stage: Any = ...
    off_amax: Any = ...
    off_bar: Any = ...
    off_tmem: Any = ...
    smem_bytes: Any = ...
    threads: int = ...
    @cute.jit
    def issue(
        self,
        sm: Any,
        maps: Any,
        scales: Any,
        index: Any,
        row: Any,
        chunk: Any,
        offset: Any,
        n: Any,
        full: Any,
        empty: Any,
        count: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
