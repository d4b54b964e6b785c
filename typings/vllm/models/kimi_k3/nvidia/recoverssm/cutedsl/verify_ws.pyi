# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
CONSUMERS: int
PRODUCER: int
THREADS: int
BETA_TID: int
CTAS_PER_SM: int
CONV_W: int
EPS: float
def state_sw128_layout() -> Any: ...
@asm()
def bulk_load(
    dst: Any,
    src: Any,
    size: Any,
    barrier: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any]]: ...
@asm()
def arrive_expect(barrier: Any, size: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def arrive(barrier: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Int32)
def try_wait_cta(barrier: Any, phase: Any) -> tuple[Any, str, tuple[Any, Any]]: ...
@cute.jit
def wait_bar(barrier: Any, phase: Any) -> None: ...
@asm(Float32, pure=True)
def div_full(a: Any, b: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def consumer_sync() -> tuple[str, str, Any]: ...
class KdaTcVerify2:
    def __init__(
        self,
        heads: int,
        window: int,
        ctas: int,
        conv_weight_f32: bool,
        swizzle: Any = True,
    ) -> None: ...
    def smem_layout(self) -> Any: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def load_state(
        self,
        tma_atom: Any,
        tma_tensor: Any,
        a_tile: Any,
        barrier: Any,
        slot: Any,
        head: Any,
        lane: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any, tma_atom: cute.CopyAtom, tma_tensor: cute.Tensor) -> None: ...
    heads: int
    window: int
    ctas: int
    conv_weight_f32: bool
    swizzle: Any
@cute.jit
def sw128_desc(address: Any) -> Any: ...
def at_ptr(tensor: Any, *coord: Any) -> Any: ...
def at_address(tensor: Any, *coord: Any) -> Any: ...
def bf16_word(word: Any, high: Any) -> Any: ...
