# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from cutlass_library.gemm_operation import *  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass_library.library import *  # type: ignore[attr-defined, import-not-found, import-untyped]
_LOGGER: Any
class EmitGemmUniversal3xInstanceWithEVT:
    def __init__(
        self,
        operation_suffix: Any = '',
        evt_name: Any = None,
        device_type: Any = 'cuda',
    ) -> None: ...
    def instance_template(self) -> str: ...
    def emit_block_scale_epilogue_functor(self, operation: Any) -> Any: ...
    @staticmethod
    def pointerize_if_grouped(operation: Any, layout: Any) -> Any: ...
    @staticmethod
    def problem_shape(operation: Any) -> Any: ...
    def emit(self, operation: Any) -> Any: ...
    operation_suffix: Any
    includes: list[str]
    builtin_epilogue_functor_template: str
    evt_name: Any
    device_type: Any
    gemm_template: str
