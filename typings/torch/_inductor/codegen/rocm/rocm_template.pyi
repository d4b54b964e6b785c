# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch
from torch._inductor.ir import Buffer, Layout
from torch._inductor.utils import IndentedBuffer
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.codegen.rocm.rocm_kernel import ROCmTemplateCaller
log: Logger
@dataclass(frozen=True)
class ArgInfo:
    name: str
    ty: str
class ROCmTemplate(KernelTemplate):
    index_counter: count[int] = ...
    gfx9_threads_per_warp: int = ...
    def __init__(
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        input_reorder: list[int] | None = None,
    ) -> None: ...
    def generate(self, **kwargs: Any) -> ROCmTemplateCaller: ...
    def header(self) -> IndentedBuffer: ...
    def globals(self) -> IndentedBuffer: ...
    def render(self, **kwargs: Any) -> str: ...
    def get_runtime_arg_info(self) -> list[ArgInfo]: ...
    def get_runtime_arg_values(self, **kwargs: Any) -> list[Any]: ...
    input_nodes: list[Buffer]
    output_node: Buffer
    input_reorder: list[int] | None
    layout: Layout
