# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._inductor.ir
from torch.utils._indented_buffer import DeferredLineBase, LineContext
from torch._inductor.codegen.common import CSEVariable, DeviceOpOverrides
import contextlib
import dataclasses
from itertools import count
from typing import Any, Literal
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
import torch._higher_order_ops.torchbind
import torch._inductor.async_compile
import torch._ops
from torch.utils._ordered_set import OrderedSet
from torch._inductor import ir
from torch._inductor.ir import ExternKernel
from torch._inductor.utils import AotOnlyBuffer, DualIndentedBuffer
from torch._inductor.codegen.common import IndentedBuffer, Kernel
from torch._inductor.codegen.wrapper import (
    HasWriteLine,
    PythonWrapperCodegen,
    SymbolicCallArg,
    WrapperLine,
)
from collections.abc import Callable, Sequence
from torch._inductor.graph import GraphLowering
from torch._inductor.runtime.hints import TritonMeta
_OUTPUT_ARGS_TYPE = list[str | None | list[str | None]]
from torch._inductor.scheduler import BaseSchedulerNode
@dataclasses.dataclass
class DualWrapperCodeLine(WrapperLine):
    jit_code: IndentedBuffer
    aot_code: AotOnlyBuffer
    def codegen(self, code: DualIndentedBuffer) -> None: ...
@dataclasses.dataclass
class DeferredCpuTritonCallWrapper:
    wrapper_name: str
    kernel_name: str
    arg_types: list[Any]
    triton_meta: TritonMeta | None = None
    inductor_meta: dict[str, Any] | None = None
    def _get_cpp_param_type(self, name: str, arg_type: Any) -> str: ...
    def _resolve_arg_names(self) -> tuple[list[str], list[str], list[str]]: ...
    def _write_wrapper_signature(
        self,
        prefix: IndentedBuffer,
        wrapper_arg_names: list[str],
    ) -> None: ...
    def _generate_load_kernel(
        self,
        prefix: IndentedBuffer,
        kernel_so: str,
        launcher_so: str,
        kernel_symbol: str,
    ) -> None: ...
    def _generate_launch(
        self,
        prefix: IndentedBuffer,
        kernel_arg_names: list[str],
        grid_arg_names: list[str],
        signature: dict[str, Any],
    ) -> None: ...
    def generate(self, wrapper: CppWrapperCpu) -> None: ...
class CppWrapperCpu(PythonWrapperCodegen):
    def __init__(self) -> None: ...
    @contextlib.contextmanager
    def _preserve_device_guard_state(self) -> Any: ...
    @contextlib.contextmanager
    def _preserve_codegen_state(self, graphs: Any) -> Any: ...
    @staticmethod
    def create(
        is_subgraph: bool,
        subgraph_name: str | None,
        parent_wrapper: PythonWrapperCodegen | None,
        partition_signatures: ir.GraphPartitionSignature | None = None,
    ) -> Any: ...
    @contextlib.contextmanager
    def _target_buf(self, attr: str, buf: IndentedBuffer) -> Any: ...
    @staticmethod
    def _generate_temporary_array_pointer(
        c_type: str,
        elements: Sequence[str],
        *,
        force_mutable: bool = False,
    ) -> str: ...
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
        triton_meta: TritonMeta | None = None,
        inductor_meta: Any = None,
        graph_name: Any = '',
        original_fxnode_name: Any = None,
        current_stream_idx: Any = None,
    ) -> Any: ...
    def write_constant(self, name: Any, hashed: Any) -> None: ...
    @staticmethod
    def get_device_include_path_jit(device: str) -> str: ...
    @staticmethod
    def get_device_include_path_aot(device: str) -> str: ...
    def add_device_include(self, device: str) -> None: ...
    def _write_aoti_interface_header(self) -> None: ...
    def write_header(self) -> None: ...
    def include_extra_header(self, header: str) -> None: ...
    def mark_output_type(self) -> None: ...
    def write_prefix(self) -> None: ...
    def write_input_output_info(self, info_kind: str, idx: int, name: str) -> None: ...
    def codegen_input_symbol_assignment(
        self,
        name: str,
        value: ir.TensorBox,
        bound_vars: OrderedSet[sympy.Symbol],
        deferred_symbol_assignments: Any = None,
    ) -> None: ...
    def maybe_emit_replacement_aliases(
        self,
        sym: sympy.Symbol,
        bound_vars: OrderedSet[sympy.Symbol],
    ) -> None: ...
    def bind_input_symbol(
        self,
        sym: sympy.Symbol,
        input_name: str,
        kind: Literal['size', 'stride'],
        dim: int,
        bound_vars: OrderedSet[sympy.Symbol],
    ) -> None: ...
    def generate_input_output_runtime_checks(self) -> None: ...
    def _write_aoti_entry_point_signature(self) -> None: ...
    def _write_jit_entry_point_signature(self) -> None: ...
    def _write_entry_point_signature(self) -> None: ...
    def _write_input_preamble(self) -> None: ...
    def _write_input_unpacking(self) -> None: ...
    def _write_constants_unpacking(self) -> None: ...
    def _write_entry_point_postamble(self) -> None: ...
    def write_wrapper_decl(self) -> None: ...
    def codegen_tensor_dtype_var_decl(self, code: IndentedBuffer, name: Any) -> None: ...
    def codegen_input_size_var_decl(self, code: IndentedBuffer, name: Any) -> None: ...
    def codegen_input_stride_var_decl(self, code: IndentedBuffer, name: Any) -> None: ...
    def codegen_input_device_type_var_decl(self, code: IndentedBuffer, name: Any) -> None: ...
    def codegen_additional_funcs(self) -> Any: ...
    def codegen_initialized_kernel_decls(self) -> None: ...
    def codegen_model_kernels(self) -> None: ...
    MSVC_C2026_MAX_STRING_LENGTH: int = ...
    def codegen_write_arg_with_large_length_string(
        self,
        arg_name: str,
        arg_str_val: str,
        max_truncate_length: int = ...,
    ) -> None: ...
    def codegen_model_constructor(self) -> None: ...
    def codegen_const_run_driver(self) -> None: ...
    def generate(self, is_inference: Any) -> Any: ...
    def _codegen_aoti_model_class(self) -> None: ...
    def finalize_prefix(self) -> None: ...
    @staticmethod
    def _write_cpu_triton_runtime_includes(prefix: IndentedBuffer) -> None: ...
    @staticmethod
    def _stringify_cpu_triton_call_arg(arg: Any) -> str: ...
    def _define_kernel_helper(
        self,
        kernel_name: str,
        kernel_body: str,
        metadata: str | None = None,
        gpu: bool = False,
        cpp_definition: str | None = None,
    ) -> Any: ...
    def codegen_scalar_to_tensor(self, output: str) -> str: ...
    def codegen_tensor_item(
        self,
        dtype: torch.dtype,
        tensor: str,
        scalar: str,
        indented_buffer: Any = None,
    ) -> None: ...
    def generate_return(self, output_refs: list[str]) -> None: ...
    def _codegen_entry_impl_prologue(self) -> None: ...
    def generate_before_suffix(self, result: Any) -> None: ...
    def _generate_end_aoti(self, result: Any) -> None: ...
    def _generate_end_jit(self, result: Any) -> None: ...
    def generate_end(self, result: Any) -> None: ...
    @staticmethod
    def get_c_shim_func_name(kernel: str, device: str) -> str: ...
    def generate_c_shim_extern_kernel_call(
        self,
        kernel: str,
        args: list[str],
        device: str,
        *,
        debug_args: list[str] | None = None,
        stack_traces: OrderedSet[str] | None = None,
    ) -> None: ...
    def generate_c_shim_extern_kernel_alloc(
        self,
        extern_kernel: ir.ExternKernelAlloc,
        args: list[str],
    ) -> None: ...
    def _generate_extern_kernel_alloc_helper(self, extern_kernel: Any, args: Any) -> None: ...
    def generate_c_shim_fallback_kernel(
        self,
        fallback_kernel: ir.FallbackKernel,
        args: list[str],
    ) -> None: ...
    def _generate_extern_kernel_out_helper(
        self,
        kernel: str,
        out: str,
        out_view: str | None,
        args: list[str],
        device: str,
        stack_traces: OrderedSet[str] | None = None,
    ) -> None: ...
    def _get_scatter_reduce_enum(self, reduce: Any) -> Any: ...
    def _generate_scatter_fallback_args(self, inputs: Sequence[Any]) -> list[str]: ...
    def _generate_scatter_fallback(
        self,
        output: Any,
        inputs: Any,
        cpp_kernel_name: Any,
        python_kernel_name: Any,
        src_is_tensor: Any,
        reduce: Any,
        kwargs: Any,
        device: Any,
    ) -> None: ...
    def _generate_index_put_fallback(
        self,
        kernel: Any,
        x: Any,
        indices: Any,
        values: Any,
        accumulate: Any,
    ) -> None: ...
    def add_benchmark_harness(self, output: Any) -> None: ...
    def _extract_divisors_from_expr(self, expr: sympy.Expr) -> list[tuple[sympy.Expr, str]]: ...
    def codegen_cpp_sizevar(self, x: sympy.Expr, *, simplify: bool = True) -> str: ...
    def _codegen_assert_div_by_zero(
        self,
        code: IndentedBuffer,
        divisor_str: str,
        op_name: str,
    ) -> None: ...
    def codegen_sizevar(self, x: sympy.Expr) -> str: ...
    def codegen_tuple_access(self, basename: str, name: str, index: str) -> str: ...
    def codegen_shape_tuple(self, shape: Sequence[sympy.Expr]) -> str: ...
    def ensure_size_computed(self, sym: sympy.Symbol) -> None: ...
    def _generate_symbolic_call_arg_helper(
        self,
        arg: SymbolicCallArg,
        graph: GraphLowering,
    ) -> None: ...
    def _codegen_dynamic_scalar(self, node: Any) -> None: ...
    def codegen_dynamic_select_index(self, node: Any, clamp: Any) -> None: ...
    def codegen_dynamic_slice_size(self, node: Any) -> None: ...
    def make_buffer_free(self, buffer: Any) -> str: ...
    def make_free_by_names(self, names_to_del: list[str]) -> Any: ...
    def codegen_exact_buffer_reuse(self, old_name: str, new_name: str, del_line: str) -> str: ...
    def generate_debug_sync(self, buffer: Any) -> Any: ...
    def generate_profiler_mark_wrapper_call(self, stack: Any) -> None: ...
    def generate_start_graph(self) -> Any: ...
    def generate_end_graph(self) -> Any: ...
    def generate_inf_and_nan_checker(self, nodes: Any) -> None: ...
    def codegen_input_nan_asserts(self) -> None: ...
    def _codegen_assert_size_stride(
        self,
        code: IndentedBuffer,
        name: str,
        size: str,
        stride: str,
        op_name: str,
        dtype: torch.dtype | None = None,
    ) -> None: ...
    def _codegen_assert_size_stride_grouped(
        self,
        code: IndentedBuffer,
        asserts: list[tuple[str, str, str]],
        op_name: str,
    ) -> None: ...
    def codegen_device(self, device: Any) -> str: ...
    def codegen_device_idx(self, device: Any, device_id: Any) -> Any: ...
    def codegen_dtype(self, dtype: Any) -> str: ...
    def codegen_layout(self, layout: Any) -> str: ...
    def codegen_memory_format(self, memory_format: Any) -> str: ...
    def codegen_int_array_var(
        self,
        int_array: str,
        writeline: Callable[..., None],
        known_statically: Any = False,
        graph: Any = None,
    ) -> str: ...
    def _codegen_int_array_var_impl(
        self,
        int_array: str,
        writeline: Callable[..., None],
        known_statically: bool,
    ) -> str: ...
    def make_buffer_allocation(self, buffer: Any) -> Any: ...
    def make_allocation(
        self,
        name: Any,
        device: Any,
        dtype: Any,
        shape: Any,
        stride: Any,
        allocation_shape: Any = None,
        is_pinned: Any = False,
    ) -> str: ...
    def codegen_alloc_from_pool(
        self,
        name: Any,
        offset: Any,
        dtype: Any,
        shape: Any,
        stride: Any,
    ) -> tuple[str, list[str]]: ...
    def codegen_reinterpret_view(
        self,
        data: Any,
        size: Any,
        stride: Any,
        offset: Any,
        writeline: Callable[..., None],
        dtype: Any = None,
    ) -> str: ...
    def codegen_device_copy(self, src: Any, dst: Any, non_blocking: bool | str) -> None: ...
    def sync_d2h_copy(self, buffer_name: str) -> None: ...
    def codegen_multi_output(self, node: ir.MultiOutput) -> Any: ...
    def codegen_subgraph_prefix(
        self,
        subgraph: Any,
        outer_inputs: Any,
        outer_outputs: Any,
    ) -> None: ...
    def codegen_subgraph_suffix(
        self,
        subgraph: Any,
        outer_inputs: Any,
        outer_outputs: Any,
    ) -> None: ...
    @staticmethod
    def _get_while_loop_carried_output_names(while_loop: Any) -> list[Any]: ...
    def codegen_invoke_subgraph(self, invoke_subgraph: Any) -> Any: ...
    def codegen_switch(self, node: Any) -> None: ...
    def codegen_subgraph(self, subgraph: Any, outer_inputs: Any, outer_outputs: Any) -> None: ...
    def codegen_while_loop(self, while_loop: Any, stack_output: Any = False) -> Any: ...
    def generate_extern_kernel_args_decl_if_needed(
        self,
        op_overload: torch._ops.OpOverload | torch._ops.HigherOrderOperator,
        raw_args: Sequence[Any],
        output_args: _OUTPUT_ARGS_TYPE,
        raw_outputs: Sequence[ir.Buffer],
    ) -> tuple[list[Any], list[Any]]: ...
    @staticmethod
    def _compatible_with_stableivalue(op: torch._ops.OpOverload) -> bool: ...
    @staticmethod
    def _compatible_with_cpp_boxed_dispatch(op: torch._ops.OpOverload) -> bool: ...
    def generate_fallback_kernel_with_runtime_lookup(
        self,
        buf_name: str,
        python_kernel_name: str,
        get_args: Callable[[], Sequence[str]],
        op_overload: torch._ops.OpOverload | torch._ops.HigherOrderOperator,
        raw_args: Sequence[Any],
        outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def _generate_fallback_kernel_jit(
        self,
        buf_name: Any,
        python_kernel_name: Any,
        get_args: Any,
        op_overload: Any,
        raw_args: Any,
        output_args: Any,
        outputs: Any,
    ) -> None: ...
    def generate_scoped_gil_acquire(
        self,
        declarations_before_scope: Any,
        lines_in_scope: Any,
    ) -> list[DeferredLineBase | LineContext | str]: ...
    def load_custom_op_wrapper(self) -> None: ...
    def generate_float_value(self, val: Any) -> str: ...
    def generate_py_arg(self, py_args_var: Any, idx: Any, raw_arg: Any, arg_type: Any) -> Any: ...
    def generate_fallback_kernel_with_runtime_lookup_nopython(
        self,
        get_args: Callable[[], Sequence[str]],
        op_overload: torch._ops.OpOverload,
        output_args: Sequence[str | None],
        raw_outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def generate_fallback_kernel_with_runtime_lookup_boxed(
        self,
        op_overload: torch._ops.OpOverload,
        raw_args: Sequence[Any],
        output_args: Sequence[str | None],
        raw_outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def generate_fallback_kernel_with_runtime_lookup_python(
        self,
        buf_name: str,
        python_kernel_name: str,
        op_overload: torch._ops.OpOverload,
        raw_args: Sequence[Any],
        output_args: Sequence[str | None],
        raw_outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def generate_fallback_kernel_with_runtime_lookup_aot(
        self,
        op_overload: torch._ops.OpOverload | torch._ops.HigherOrderOperator,
        raw_args: Sequence[Any],
        output_args: _OUTPUT_ARGS_TYPE,
        raw_outputs: Sequence[ir.Buffer],
    ) -> None: ...
    def codegen_runtime_lookup_tensor_call_args(
        self,
        tensor_call_args: Sequence[str],
    ) -> Sequence[str]: ...
    def generate_reset_kernel_saved_flags(self) -> Any: ...
    def generate_save_uncompiled_kernels(self) -> Any: ...
    def c_type_for_prim_type(self, val: Any, type_: Any) -> str: ...
    def val_to_arg_str_for_prim_type(self, val: Any, type_: Any) -> str: ...
    def val_to_arg_str(self, val: Any, type_: Any = None) -> str: ...
    def create_tmp_raii_handle_var_if_needed(
        self,
        handle: str,
        writer: HasWriteLine | list[str] | None = None,
    ) -> str: ...
    def write_kernel_context_guard_begin(self) -> None: ...
    def write_kernel_context_guard_end(self) -> None: ...
    def write_kernel_context_guard(
        self,
        kernel_name: str,
        node_schedule: Sequence[BaseSchedulerNode] | ExternKernel,
    ) -> None: ...
    device: str
    included_devices: OrderedSet[str]
    model_class_name_suffix: str | None
    aoti_model_class_name: str
    kernel_callsite_id: count[int]
    int_array_id: count[int]
    declared_int_array_vars: OrderedSet[str]
    tmp_tensor_id: count[int]
    arg_var_id: count[int]
    _aot_output: str | None
    _cpu_triton_kernel_names: OrderedSet[str]
    _cpu_triton_call_wrappers: dict[str, DeferredCpuTritonCallWrapper]
    used_cached_devices: OrderedSet[str]
    used_cached_dtypes: OrderedSet[str]
    used_cached_layouts: OrderedSet[str]
    used_cached_memory_formats: OrderedSet[str]
    used_switch_selector: OrderedSet[str]
    cached_output_id: count[int]
    scalar_to_tensor_id: count[int]
    custom_op_wrapper_loaded: bool
    initialized_kernels: dict[str, Kernel[CSEVariable]]
    device_codegen: DeviceOpOverrides
    _included_extra_headers: OrderedSet[str]
    codegen_int_array_var_cache: dict[Any, Any]
    needs_vec_isa: bool
    output_is_tensor: dict[int, bool]
