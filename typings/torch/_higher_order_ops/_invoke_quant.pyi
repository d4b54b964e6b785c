# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import dataclasses
from torch._higher_order_ops.base_hop import BaseHOP
class InvokeQuantTracer(BaseHOP):
    def __init__(self) -> None: ...
    def __call__(
        self,
        subgraph: Any,
        *operands: Any,
        scheme: Any = None,
        quant_options: Any = None,
    ) -> Any: ...
invoke_quant_packed: InvokeQuantTracer
class InvokeQuantUnpacked(BaseHOP):
    def __init__(self) -> None: ...
invoke_quant: InvokeQuantUnpacked
@dataclasses.dataclass(frozen=True, repr=True)
class InvokeQuant:
    codegen_low_precision: bool = True
    def __call__(self, *args: Any, scheme: str | None = None, **kwargs: Any) -> Any: ...
