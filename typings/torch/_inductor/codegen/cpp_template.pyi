# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from torch._inductor.ir import Buffer, Layout, Pointwise
from typing import Any
from collections.abc import Callable
from unittest.mock import patch
from torch._inductor import ir
from torch._inductor.utils import IndentedBuffer
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.codegen.cpp_template_kernel import CppTemplateCaller
log: Logger
class CppTemplate(KernelTemplate):
    index_counter: count[int] = ...
    def __init__(
        self,
        name: str,
        input_nodes: Any,
        layout: ir.Layout,
        num_threads: int,
        epilogue_creator: Callable[[ir.Buffer], ir.Pointwise] | None = None,
    ) -> None: ...
    def generate(self, **kwargs: Any) -> CppTemplateCaller: ...
    def header(self) -> IndentedBuffer: ...
    def render(self, **kwargs: Any) -> str: ...
    input_nodes: Any
    index: int
    output_node: Buffer | list[Buffer]
    layout: Layout
    num_threads: int
    epilogue_creator: Callable[[Buffer], Pointwise] | None
