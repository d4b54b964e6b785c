# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from re import Pattern
import dataclasses
from itertools import count
from typing import Any
from typing_extensions import Self
from torch import dtype as torch_dtype
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import GraphPartitionSignature
from torch._inductor.runtime.hints import TritonMeta
from torch._inductor.utils import cache_on_self, DeferredLineBase, IndentedBuffer
from torch._inductor.codegen.cpp_wrapper_cpu import CppWrapperCpu
from torch._inductor.codegen.wrapper import PythonWrapperCodegen
_cpp_string_literal_escapes: dict[str, str]
_cpp_string_literal_pattern: Pattern[str]
def cpp_string_literal(s: str) -> str: ...
def generate_aoti_kernel_config_header(kernel_names: list[str]) -> str: ...
TRITON_SIGNATURE_TO_CPP: dict[str, str]
def signature_is_tma_desc(sig: str | None) -> bool: ...
def _unpack_tma_descriptor_args(var_name: str, sig_type: str) -> list[str]: ...
class _LazyTritonCompileKickoffLine(DeferredLineBase):
    def __init__(self, lazy_kernel_names: list[str], line: str) -> None: ...
    def __call__(self) -> str | None: ...
    def _new_line(self, line: str) -> _LazyTritonCompileKickoffLine: ...
    lazy_kernel_names: list[str]
@dataclasses.dataclass
class DeferredTritonCallWrapper:
    wrapper_name: str
    kernel_name: str
    kernel_name_to_body: dict[str, str]
    arg_types: list[Any]
    triton_meta: TritonMeta | None = None
    inductor_meta: dict[str, Any] | None = None
    tma_tensor_args: dict[str, str] = dataclasses.field(default_factory=dict)
    @cache_on_self
    def _get_tma_args(self) -> dict[str, str]: ...
    def _get_cpp_param_type(
        self,
        name: str,
        arg_type: Any,
        signature: dict[str, str] | None = None,
    ) -> str: ...
    def _write_wrapper_signature(
        self,
        prefix: IndentedBuffer,
        wrapper: CppWrapperGpu,
        arg_names: list[str],
        arg_types: list[Any] | None = None,
        signature: dict[str, str] | None = None,
    ) -> None: ...
    def generate(self, wrapper: CppWrapperGpu) -> Any: ...
    def _resolve_lazy_arg_names(self) -> tuple[list[str], list[str]]: ...
    def _generate_lazy_grid(self, prefix: IndentedBuffer) -> None: ...
    def _generate_lazy_tma_args(
        self,
        prefix: IndentedBuffer,
        call_args_str: str,
        kernel_arg_names: list[str],
        tma_arg_names: OrderedSet[str],
        signature: dict[str, str],
    ) -> str: ...
    def _generate_lazy_scratch(
        self,
        prefix: IndentedBuffer,
        wrapper: CppWrapperGpu,
        call_args_str: str,
    ) -> str: ...
    def _generate_lazy_launch(
        self,
        prefix: IndentedBuffer,
        wrapper: CppWrapperGpu,
        wrapper_arg_names: list[str],
        kernel_arg_names: list[str],
    ) -> None: ...
    def generate_lazy(self, wrapper: CppWrapperGpu) -> None: ...
    def generate_grid(
        self,
        prefix: IndentedBuffer,
        inductor_meta: dict[str, Any],
        params: dict[str, Any],
    ) -> None: ...
    def generate_load_kernel(self, prefix: Any, kernel_var_name: Any, params: Any) -> None: ...
    def generate_launch_kernel(
        self,
        prefix: Any,
        wrapper: Any,
        kernel_var_name: Any,
        params: Any,
    ) -> None: ...
    def generate_profiled_launch_kernel(
        self,
        prefix: IndentedBuffer,
        kernel_var_name: str,
        call_args: list[str],
        arg_types: list[Any],
        arg_signatures: list[str | None],
        launch_kernel_args: list[str],
        num_warps: str,
        shared_mem: str,
    ) -> None: ...
class CppWrapperGpu(CppWrapperCpu):
    def __init__(self) -> None: ...
    def generate_debug_sync(self, buffer: Any) -> None: ...
    @staticmethod
    def create(
        is_subgraph: bool,
        subgraph_name: str | None,
        parent_wrapper: PythonWrapperCodegen | None,
        partition_signatures: GraphPartitionSignature | None = None,
    ) -> Any: ...
    def write_header(self) -> None: ...
    def _generate(self, is_inference: Any) -> Any: ...
    @cache_on_self
    def write_tma_descriptor_helpers_once(self) -> None: ...
    def write_get_raw_stream(self, device_idx: int, graph_name: str) -> str: ...
    def _ensure_aoti_stream_helpers_emitted(self) -> None: ...
    def codegen_stream_info_prologue(
        self,
        code: IndentedBuffer,
        num_streams: int,
        stream_idx_to_user_obj_idx: dict[int, int],
    ) -> None: ...
    def codegen_enter_cuda_stream_context(self, code: IndentedBuffer, stream_idx: int) -> None: ...
    def codegen_exit_cuda_stream_context(self, code: IndentedBuffer) -> None: ...
    def _stream_expr_for_idx(self, stream_idx: int) -> str: ...
    def _emit_stream_op_inline(self, kernel_name: str | None, args: list[str]) -> bool: ...
    def _generate_extern_kernel_alloc_helper(self, extern_kernel: Any, args: Any) -> None: ...
    def generate_fallback_kernel_with_runtime_lookup(
        self,
        buf_name: Any,
        python_kernel_name: Any,
        get_args: Any,
        op_overload: Any,
        raw_args: Any,
        outputs: Any,
    ) -> None: ...
    def get_autotuning_input_name(self, idx: Any) -> str: ...
    def codegen_inputs(self) -> Any: ...
    def _define_kernel_helper(
        self,
        kernel_name: str,
        kernel_body: str,
        metadata: str | None = None,
        gpu: bool = True,
        cpp_definition: str | None = None,
    ) -> Any: ...
    def generate(self, is_inference: Any) -> Any: ...
    def _codegen_entry_impl_prologue(self) -> None: ...
    def finalize_prefix(self) -> None: ...
    def generate_tma_descriptor(self, desc: Any) -> None: ...
    def _generate_experimental_tma_descriptor(self, desc: Any) -> None: ...
    def _generate_stable_tma_descriptor(self, desc: Any) -> None: ...
    def generate_args_decl(
        self,
        code: IndentedBuffer | Self,
        call_args: Any,
        arg_types: Any,
        arg_signatures: Any,
        is_triton_kernel: Any = True,
        scratch_spaces: dict[str, int] | None = None,
    ) -> Any: ...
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
    def prepare_triton_wrapper_args(
        self,
        call_args: list[Any],
        arg_types: list[Any],
    ) -> tuple[list[Any], list[Any]]: ...
    def make_zero_buffer(self, name: Any) -> str: ...
    grid_id: count[int]
    _kernel_name_to_body: dict[str, str]
    _triton_call_wrappers: dict[str, DeferredTritonCallWrapper]
    autotune_input_prefix: str
    _lazy_kernel_names: list[str]
    _declared_aux_stream_slots: OrderedSet[int]
    _aoti_current_stream_guard_declared: bool
    _aoti_stream_helpers_emitted: bool
@dataclasses.dataclass
class UnwrapUnspecArg:
    dtype: torch_dtype
