# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
from collections.abc import Callable, Sequence
from typing import Any
import torch
import torch._inductor.async_compile
import torch._ops
from torch._inductor import ir
from torch._inductor.utils import IndentedBuffer
from torch._inductor.codegen.cpp_wrapper_cpu import CppWrapperCpu
from torch._inductor.codegen.wrapper import BufferLike, PythonWrapperCodegen
BufferName = str
MAX_STACK_ALLOCATION_SIZE: int
class CppWrapperCpuArrayRef(CppWrapperCpu):
    def __init__(self) -> None: ...
    @staticmethod
    def create(
        is_subgraph: bool,
        subgraph_name: str | None,
        parent_wrapper: PythonWrapperCodegen | None,
        partition_signatures: ir.GraphPartitionSignature | None = None,
    ) -> CppWrapperCpuArrayRef: ...
    @staticmethod
    def get_input_cpp_type(input: Any) -> Any: ...
    @staticmethod
    def get_input_element_cpp_type(input: Any) -> Any: ...
    @staticmethod
    def get_device_include_path_jit(device: str) -> str: ...
    @staticmethod
    def get_device_include_path_aot(device: str) -> str: ...
    def codegen_input_numel_asserts(self, indented_buffer: Any = None) -> None: ...
    def _codegen_assert_size_stride(
        self,
        code: IndentedBuffer,
        name: str,
        size: str,
        stride: str,
        op_name: str,
        dtype: torch.dtype | None = None,
    ) -> None: ...
    def _codegen_v2_raw_input_bindings(self, code: IndentedBuffer) -> None: ...
    def _codegen_v2_raw_input_symbols(self, code: IndentedBuffer) -> None: ...
    def _codegen_v2_raw_prelude(self, code: IndentedBuffer) -> None: ...
    def _codegen_v2_raw_outputs(self, code: IndentedBuffer, output_refs: list[str]) -> None: ...
    def generate_extern_kernel_alloc(
        self,
        *args: Any,
        node: ir.ExternKernelAlloc = ...,
    ) -> None: ...
    def generate_extern_kernel_out(self, *args: Any, node: ir.ExternKernelOut = ...) -> None: ...
    def generate_fallback_kernel(self, node: ir.FallbackKernel) -> None: ...
    def _generate_kernel_call_helper(
        self,
        kernel_name: str,
        call_args: Any,
        *,
        device: Any = None,
        triton: Any = True,
        arg_types: Any = None,
        raw_keys: Any = None,
        raw_args: Any = None,
        triton_meta: Any = None,
        inductor_meta: Any = None,
        graph_name: Any = '',
        original_fxnode_name: Any = None,
        current_stream_idx: Any = None,
    ) -> None: ...
    def write_wrapper_decl(self) -> None: ...
    def generate_return(self, output_refs: list[str]) -> None: ...
    def generate_before_suffix(self, result: Any) -> None: ...
    def memory_plan(self) -> None: ...
    def memory_plan_reuse(self) -> None: ...
    def can_stack_allocate_buffer(self, buffer: Any) -> Any: ...
    def make_buffer_free(self, buffer: Any) -> str: ...
    def make_buffer_allocation(self, buffer: Any) -> Any: ...
    def make_allocation(
        self,
        name: Any,
        device: Any,
        dtype: Any,
        shape: Any,
        stride: Any,
        buffer_if_can_stack_allocate: Any = None,
        is_pinned: Any = False,
    ) -> str: ...
    def make_buffer_reuse(self, old: BufferLike, new: BufferLike, delete_old: bool) -> Any: ...
    def _assert_safe_to_use_borrow_arrayref_tensor_as_tensor(self) -> None: ...
    def is_safe_to_use_borrow_arrayref_tensor_as_tensor(self) -> bool: ...
    def codegen_subgraph_prefix(
        self,
        subgraph: Any,
        outer_inputs: Any,
        outer_outputs: Any,
    ) -> None: ...
    def codegen_while_loop(self, while_loop: Any, stack_output: Any = False) -> None: ...
    def generate_c_shim_extern_kernel_call(
        self,
        kernel: str,
        args: list[str],
        device: str,
        **_: Any,
    ) -> None: ...
    def generate_scatter_fallback(self, node: ir.ScatterFallback) -> None: ...
    def _generate_scatter_fallback_args(self, inputs: Sequence[Any]) -> list[str]: ...
    def generate_index_put_fallback(self, node: ir.IndexPutFallback) -> None: ...
    def _generate_index_put_fallback(
        self,
        kernel: Any,
        x: Any,
        indices: Any,
        values: Any,
        accumulate: Any,
    ) -> None: ...
    def generate_fallback_kernel_with_runtime_lookup(
        self,
        buf_name: str,
        python_kernel_name: str,
        get_args: Callable[[], Sequence[str]],
        op_overload: torch._ops.OpOverload | torch._ops.HigherOrderOperator,
        raw_args: Sequence[Any],
        outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def codegen_runtime_lookup_tensor_call_args(
        self,
        tensor_call_args: Sequence[str],
    ) -> Sequence[str]: ...
    def codegen_device_copy(self, src: Any, dst: Any, non_blocking: bool | str) -> None: ...
    def codegen_reinterpret_view(
        self,
        data: Any,
        size: Any,
        stride: Any,
        offset: Any,
        writeline: Callable[..., None],
        dtype: Any = None,
    ) -> str: ...
    def val_to_arg_str(self, val: Any, type_: Any = None) -> str: ...
    def codegen_tensor_item(
        self,
        dtype: torch.dtype,
        tensor: str,
        scalar: str,
        indented_buffer: Any = None,
    ) -> None: ...
    allow_stack_allocation: bool
    stack_allocated_buffers: dict[str, BufferLike]
    v2_raw_wrapper_body: IndentedBuffer
    v2_raw_output_refs: list[str] | None
