# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.kda.wide import KdaWide
GRANULE: int
def load_shared_bf16x4(pointer: Any) -> Any: ...
class KdaStream(KdaWide):
    def __init__(
        self,
        heads: Any,
        tokens: Any,
        record: Any,
        gate_mode: Any,
        has_bias: Any,
        conv_dim_first: Any,
        window: Any,
        ctas: Any,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def item_slots(self, args: Any, item: Any) -> tuple[Any, Any, Any, Any, Any]: ...
    @cute.jit
    def stage_state(self, args: Any, staged: Any, head: Any, slot: Any) -> None: ...
    @cute.jit
    def stage_conv(self, args: Any, convs: Any, head: Any, conv_slot: Any, offset: Any) -> None: ...
    @cute.jit
    def stage_inputs(
        self,
        args: Any,
        xs: Any,
        gs: Any,
        fas: Any,
        head: Any,
        request: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    conv_dim_first: Any
    window: Any
    ctas: Any
