# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
from logging import Logger
from torch._inductor.ir import _IntLike
from collections.abc import Callable
from typing import Any, TypeVar
from unittest.mock import patch
import torch
import torch.utils
from torch._inductor import ir
from torch._inductor.select_algorithm import DataProcessorTemplateWrapper
from torch._inductor.codegen.cpp_micro_gemm import CppMicroGemm
from torch._inductor.codegen.cpp_template import CppTemplate
from torch._inductor.codegen.cpp_template_kernel import CppTemplateKernel
from torch._inductor.codegen.cpp_utils import GemmBlocking
log: Logger
GEMM_TEMPLATE_INIT_BLOCKING_BASIC_BLOCK: str
GEMM_TEMPLATE_INIT_BLOCKING_EXTENDED: str
GEMM_TEMPLATE_MULTI_THREADS_PARAMS: str
GEMM_TEMPLATE_SINGLE_THREAD_PARAMS: str
GEMM_TEMPLATE_M_LOOP_PARAMS: str
GEMM_TEMPLATE_N_LOOP_PARAMS: str
GEMM_TEMPLATE_MICROKERNEL_DEF: str
GEMM_TEMPLATE_STUB_DEF: str
GEMM_TEMPLATE: str
SMALL_M_GEMM_TEMPLATE: str
def _is_int8_gemm(inputs: Any) -> bool: ...
def get_padded_n(n: Any, block_n: Any) -> Any: ...
_T = TypeVar('_T', ir.IRNode, torch.Tensor)
def transpose_w(W: _T, trans_w: bool) -> _T: ...
def expand_bias(B: _T | None, X: _T) -> _T | None: ...
def prune_tensors(input_nodes: list[ir.IRNode], new_input_nodes: list[ir.IRNode]) -> None: ...
def gen_2d_view_of_epilogue_buf(
    Y: ir.Buffer,
    template_buffer: ir.Buffer,
    epilogue_nodes: list[ir.IRNode],
    reindexers: list[Callable[[list[Any]], list[Any]] | None],
    default_reindexers: list[Callable[[list[Any]], list[Any]] | None],
) -> tuple[ir.Buffer | ir.ReinterpretView, list[Callable[[list[Any]], list[Any]] | None]]: ...
class CppGemmTemplate(CppTemplate):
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
        should_block_weights: bool = True,
        name: Any = 'packed_gemm',
    ) -> None: ...
    def make_thread_blocking_cache(self): ...
    def _thread_blocking(self, num_threads: int) -> GemmBlocking: ...
    def make_cache_blocking_cache(self): ...
    def _cache_blocking(self, num_threads: int) -> GemmBlocking: ...
    def log_blockings(self) -> None: ...
    def maybe_k_slicing(self) -> Any: ...
    @classmethod
    def add_choices(
        cls,
        choices: Any,
        layout: Any,
        input_nodes: Any,
        beta: Any = 1,
        alpha: Any = 1,
        has_bias: Any = False,
        trans_w: Any = False,
        input_indices: Any = None,
        epilogue_creator: Callable[[ir.Buffer], ir.Pointwise] | None = None,
        act_mapping: dict[int, ir.IRNode] | None = None,
    ) -> DataProcessorTemplateWrapper: ...
    @staticmethod
    def get_padded_size(n: Any, block_n: Any, k: Any, should_block_weight: Any) -> Any: ...
    @staticmethod
    def _maybe_remove_storage_offset(node: ir.IRNode) -> Any: ...
    @classmethod
    def prep_weight(
        cls,
        inputs: Any,
        layout: ir.Layout,
        micro_gemm: CppMicroGemm,
        should_block_weight: bool,
        use_int8_fast_compensation_path: bool = False,
        skip_int8_compensation: bool = False,
    ) -> tuple[Any, ir.Layout]: ...
    @staticmethod
    def check_if_block_weight(W: Any, micro_gemm: Any) -> Any: ...
    @classmethod
    def block_weight(cls, W: Any, new_size: Any, padding: Any) -> Any: ...
    @classmethod
    def pack_vnni_weight(cls, W: Any, micro_gemm: Any, new_size: Any) -> Any: ...
    def get_default_reindexers(self, epilogues: Any) -> Any: ...
    def get_options(
        self,
        kernel: CppTemplateKernel,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        flag_template_buffer_has_other_users: bool | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
    ) -> dict[str, Any]: ...
    def is_int8_woq_gemm_small_m_dim(
        self,
        X: ir.ReinterpretView,
        W: ir.ReinterpretView,
        N: Any,
        K: Any,
        micro_gemm: Any,
    ) -> Any: ...
    def get_kernel_prefix_name(self) -> str: ...
    def render(  # type: ignore[override]
        self,
        kernel: CppTemplateKernel,
        template_buffer_node: ir.CppTemplateBuffer | None = None,
        flag_template_buffer_has_other_users: bool | None = None,
        epilogue_nodes: list[ir.IRNode] | None = None,
        **kwargs: Any,
    ) -> str: ...
    def codegen_blocks(
        self,
        num_threads: Any,
        N: Any,
        K: Any,
        micro_gemm: Any,
        is_dynamic_M: Any,
        kernel: Any,
        GemmOut: Any,
        config: Any,
        L1_cache_size: Any,
        L2_cache_size: Any,
        X: Any,
        W: Any,
    ) -> Any: ...
    def codegen_microkernel_def(self) -> Any: ...
    def codegen_gemm_stub_def(self) -> Any: ...
    def codegen_multi_threads_params(self) -> Any: ...
    def codegen_single_thread_params(self, is_dynamic_M: Any) -> Any: ...
    def codegen_m_loop_params(self) -> Any: ...
    def codegen_n_loop_params(self) -> Any: ...
    @classmethod
    def is_woq_int4(cls) -> bool: ...
    @classmethod
    def q_group_size(cls) -> Any: ...
    beta: Any
    alpha: Any
    has_bias: Any
    register_blocking: GemmBlocking
    m: _IntLike
    n: _IntLike
    k: Any
    padded_n: Any
    is_dynamic_M: bool
    should_block_weights: bool
    thread_blocking: Any
    cache_blocking: Any
    render_options: dict[str, Any]
class CppWoqInt4GemmTemplateMeta(type):
    def __getitem__(cls, q_group_size: Any) -> Any: ...
class CppWoqInt4GemmTemplate(metaclass=CppWoqInt4GemmTemplateMeta): ...
