# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from typing import Any
from torch._inductor.codegen.cutedsl.cutedsl_op_overrides import CuteDSLCSEVariable
from torch._inductor.ir import ComputedBuffer
from torch.utils._ordered_set import OrderedSet
from torch._inductor.kernel.gemm_epilogue_codegen import GemmEpilogueCuteDSLKernel
class LoopIRCuteDSLCodegen:
    def __init__(self, accumulator: str, removed_buffers: OrderedSet[str]) -> None: ...
    def load(self, name: str, stored: Any) -> Any: ...
    def lower(self, value: Any) -> Any: ...
    def render(
        self,
        buffers: Sequence[ComputedBuffer],
        fn_name: str,
    ) -> tuple[list[str], list[str], dict[str, str], str]: ...
    @classmethod
    def from_buffers(
        cls,
        accumulator: str,
        buffers: Sequence[ComputedBuffer],
        removed_buffers: OrderedSet[str],
        fn_name: str,
    ) -> tuple[list[str], list[str], dict[str, str], str]: ...
    accumulator: str
    removed_buffers: OrderedSet[str]
    kernel: GemmEpilogueCuteDSLKernel
    reads: OrderedSet[str]
    input_values: dict[str, CuteDSLCSEVariable]
    accumulator_value: CuteDSLCSEVariable
