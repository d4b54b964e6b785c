# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import dtype
from typing import Any
from unittest.mock import patch
from torch._inductor import ir
from torch._inductor.select_algorithm import DataProcessorTemplateWrapper
from torch._inductor.codegen.cpp_template import CppTemplate
log: Logger
SOFTMAX_FUSIONS: str
BRGEMM_PACK_FUNCTIONS: str
MICRO_GEMM_TEMPLATE: str
ALLOCATE_BUFFER: str
INIT_PARAMS: str
FLEX_ATTENTION_TEMPLATE: str
FLEX_DECODING_TEMPLATE: str
class CppFlexAttentionTemplate(CppTemplate):
    def __init__(
        self,
        input_nodes: Any,
        layout: ir.Layout,
        scale: Any,
        score_mod: Any,
        mask_mod: Any,
        kv_block_size: Any,
        q_block_size: Any,
        partition_size: Any,
        has_other_buffer: Any,
        no_full_kv_block: Any,
        fake_buffers: Any,
        len_score_other: Any,
        len_mask_other: Any,
        kernel_input_name_to_buffer: Any,
        block_vars: Any,
    ) -> None: ...
    def update_kernel_args(self, kernel_args: Any) -> Any: ...
    def generate_other_buffer(
        self,
        buf_list: Any,
        start_offset: Any,
        len_attr: Any,
        kernel_args: Any,
    ) -> Any: ...
    def modification(self, subgraph_buffer: Any, output_name: Any, output_idx: Any) -> Any: ...
    @staticmethod
    def add_choices(
        choices: Any,
        input_nodes: Any,
        layout: Any,
        scale: Any,
        score_mod: Any,
        mask_mod: Any,
        kv_block_size: Any,
        q_block_size: Any,
        partition_size: Any,
        has_other_buffer: Any,
        no_full_kv_block: Any,
        fake_buffers: Any,
        len_score_other: Any,
        len_mask_other: Any,
        kernel_input_name_to_buffer: Any,
        block_vars: Any,
    ) -> DataProcessorTemplateWrapper: ...
    def apply_score_mod(self, score: Any, b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any: ...
    def choose_flex_template(self, query: ir.Buffer, key: ir.Buffer, num_threads: Any) -> Any: ...
    def render(  # type: ignore[override]
        self,
        kernel: Any,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
        **kwargs: Any,
    ) -> str: ...
    def codegen_softmax_fusion(self, kernel_name: str) -> Any: ...
    def codegen_brgemm_pack_function(self, kernel_name: str) -> Any: ...
    def codegen_allocate_buffer(
        self,
        buffer_name: str,
        buffer_dtype: Any,
        buffer_size: Any,
    ) -> Any: ...
    def micro_gemm_define(self, kernel_name: str) -> Any: ...
    def codegen_micro_gemm(self, kernel_name: str) -> Any: ...
    scale: Any
    score_mod: Any
    mask_mod: Any
    score_buf_name: str | None
    mask_buf_name: str | None
    score_buf_idx: Any | None
    mask_buf_idx: Any | None
    kv_block_size: Any
    q_block_size: Any
    partition_size: Any
    has_other_buffer: Any
    no_full_kv_block: Any
    other_buffer_input_offset: int
    fake_buffers: Any
    len_score_other: Any
    len_mask_other: Any
    kernel_input_name_to_buffer: Any
    block_vars: Any
    extra_sizevars: list[Any]
    other_buf_start_idx: int
    score_mod_other_buffers: Any | None
    mask_mod_other_buffers: Any | None
    other_ptr_data: dict[Any, Any]
    accumulate_dtype: dtype
    input_dtype: Any
