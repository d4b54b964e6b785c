# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._inductor.ir import Buffer, IRNode
from collections.abc import Callable
from typing import Any
from unittest.mock import patch
from torch._inductor import ir
from torch._inductor.select_algorithm import ChoiceCaller, DataProcessorTemplateWrapper
from torch._inductor.codegen.cpp_gemm_template import CppGemmTemplate
from torch._inductor.codegen.cpp_template_kernel import CppTemplateKernel
from torch._inductor.codegen.cpp_utils import GemmBlocking
log: Logger
GEMM_TEMPLATE: str
def get_deduplicated_act(act_mapping: dict[int, ir.IRNode]) -> list[ir.IRNode]: ...
class CppGroupedGemmTemplate(CppGemmTemplate):
    def __init__(
        self,
        input_nodes: list[ir.IRNode],
        layout: ir.Layout,
        num_threads: int,
        register_blocking: GemmBlocking,
        beta: int = 1,
        alpha: int = 1,
        has_bias: bool = False,
        epilogue_creator: Callable[[ir.Buffer], ir.Pointwise] | None = None,
        act_mapping: dict[int, ir.IRNode] | None = None,
        gemm_grouped_num: int = 1,
    ) -> None: ...
    @classmethod
    def add_choices(
        cls,
        choices: list[ChoiceCaller],
        layout: ir.Layout,
        input_nodes: list[ir.IRNode],
        beta: int = 1,
        alpha: int = 1,
        has_bias: tuple[bool, ...] = (False, False),
        trans_w: bool = False,
        input_indices: list[int] | None = None,
        epilogue_creator: Callable[[ir.Buffer], ir.Pointwise] | None = None,
        act_mapping: dict[int, ir.IRNode] | None = None,
    ) -> DataProcessorTemplateWrapper: ...
    def get_kernel_prefix_name(self) -> str: ...
    def render(  # type: ignore[override]
        self,
        kernel: CppTemplateKernel,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        flag_template_buffer_has_other_users: bool | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
        **kwargs: Any,
    ) -> str: ...
    act_mapping: dict[int, IRNode] | None
    gemm_grouped_num: int
    output_node: list[Buffer]
