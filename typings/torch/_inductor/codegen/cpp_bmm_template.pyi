# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from unittest.mock import patch
from torch._inductor import ir
from torch._inductor.codegen.cpp_gemm_template import CppGemmTemplate
from torch._inductor.codegen.cpp_template_kernel import CppTemplateKernel
from torch._inductor.codegen.cpp_utils import GemmBlocking
GEMM_SINGLE_THREAD_MM_STUB: str
GEMM_THREADED_MM_STUB: str
BMM_TEMPLATE: str
class CppBmmTemplate(CppGemmTemplate):
    def __init__(
        self,
        input_nodes: Any,
        layout: ir.Layout,
        num_threads: int,
        register_blocking: GemmBlocking,
        beta: Any = 1,
        alpha: Any = 1,
        has_bias: Any = False,
        epilogue_creator: Callable[[ir.Buffer], ir.Pointwise] | None = None,
        should_block_weights: bool = False,
        name: Any = 'bmm',
    ) -> None: ...
    @staticmethod
    def get_padded_size(
        n: Any,
        block_n: Any,
        k: Any,
        should_block_weight: Any,
    ) -> tuple[Any, Any]: ...
    @staticmethod
    def check_if_block_weight(W: Any, micro_gemm: Any) -> Any: ...
    def get_gemm_function_call(
        self,
        kernel: CppTemplateKernel,
        function_name: str,
        placeholder: str,
        b_index: str,
    ) -> str: ...
    def get_default_reindexers(self, epilogues: Any) -> Any: ...
    def get_options(
        self,
        kernel: CppTemplateKernel,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        flag_template_buffer_has_other_users: bool | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
        **kwargs: Any,
    ) -> dict[str, Any]: ...
    def render(  # type: ignore[override]
        self,
        kernel: CppTemplateKernel,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        flag_template_buffer_has_other_users: bool | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
        **kwargs: Any,
    ) -> str: ...
    def codegen_single_thread_gemm(self) -> Any: ...
    def codegen_multi_thread_gemm(self) -> Any: ...
    def codegen_gemm_stub_def(self) -> str: ...
    b_index: Any
