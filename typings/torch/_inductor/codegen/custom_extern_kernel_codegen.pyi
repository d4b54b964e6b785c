# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
from collections.abc import Callable
from torch._inductor import ir
CodegenFunc = Callable[[ir.FallbackKernel, Callable[[str], None]], None]
@dataclass
class CustomCodegen:
    python: Any = None
    cpp: Any = None
def generate_print_python(node: ir.FallbackKernel, writeline: Callable[[str], None]) -> None: ...
CUSTOM_EXTERN_KERNEL_CODEGEN: dict[str, CustomCodegen]
