# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
from logging import Logger
import functools
from abc import ABC, abstractmethod
from typing import Any
import torch
from torch._inductor.scheduler import BaseSchedulerNode
from torch._inductor.utils import clear_on_fresh_cache
from torch._inductor import ir
from torch._inductor.ir import (
    Buffer,
    ChoiceCaller,
    CUTLASSTemplateBuffer,
    IRNode,
    Layout,
    ReinterpretView,
)
from torch._inductor.codegen.common import IndentedBuffer
from torch._inductor.codegen.cutlass.kernel import CUTLASSTemplateKernel
from torch._inductor.codegen.cutlass.template import CUTLASSTemplate
GemmOperation = Any
EVTArgRenames = Any
log: Logger
GEMM_TEMPLATE_CUTLASS_3X: str
GEMM_ARGS_CUTLASS_3X: str
GEMM_ARGS_CUTLASS_3X_EPILOGUE: str
GEMM_TEMPLATE_CUTLASS_2X: str
GEMM_ARGS_CUTLASS_2X: str
GEMM_ARGS_SPARSE_CUTLASS_2X: str
GEMM_STANDALONE_RUNNER_ADDITIONAL_INCLUDES: str
GEMM_STANDALONE_RUNNER_TEMPLATE: str
@clear_on_fresh_cache
class CUTLASSGemmTemplate(CUTLASSTemplate, ABC):
    filtered_ops_cache: dict[str, list[Any]] = {}
    cache_clear: staticmethod[..., None] = ...
    @property
    def _device_cutlass_config(self) -> Any: ...
    def __init__(
        self,
        input_nodes: list[Buffer],
        layout: Layout,
        alpha: float,
        beta: float,
        input_reorder: list[int] | None = None,
        use_fast_accum: bool | None = None,
    ) -> None: ...
    @staticmethod
    @abstractmethod
    def add_cutlass_gemm_choices(
        choices: list[ChoiceCaller],
        layout: ir.Layout,
        input_nodes: list[Buffer],
        alpha: float | int = 1,
        beta: float | int = 0,
        input_reorder: list[int] | None = None,
        use_fast_accum: bool | None = None,
        **extra_kwargs: Any,
    ) -> None: ...
    @staticmethod
    @abstractmethod
    def _get_supported_ops() -> list[cutlass_library.gemm_operation.GemmOperation]: ...  # type: ignore[name-defined]
    @staticmethod
    @abstractmethod
    def _has_tma_epilogue(self: Any) -> bool: ...
    @abstractmethod
    def _get_template(self) -> str: ...
    @abstractmethod
    def _get_template_args(
        self,
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
    ) -> tuple[str, str | None]: ...
    @abstractmethod
    def _are_inputs_layout_compatible(self, layouts: list[Layout]) -> bool: ...
    @abstractmethod
    def _shape_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    @abstractmethod
    def _alignment_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    @abstractmethod
    def _set_bias_layout_and_alignment(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    @abstractmethod
    def _define_gemm_instance(
        self,
        op: GemmOperation,
        evt_name: str | None = None,
    ) -> tuple[str, str]: ...
    @abstractmethod
    def _get_extra_inputs_and_names(
        self,
        op: cutlass_gemm_op.GemmOperation = None,  # type: ignore[name-defined]
    ) -> tuple[Buffer | None, list[Buffer | None], list[str]]: ...
    @abstractmethod
    def _update_arg_names_for_test_call_statement(
        self,
        arg_names: list[str],
        input_nodes: list[Buffer],
    ) -> list[str]: ...
    def _add_cutlass_gemm_choices(
        self,
        choices: list[ChoiceCaller],
        layout: ir.Layout,
        input_nodes: list[Buffer],
        alpha: float | int = 1,
        beta: float | int = 0,
        input_reorder: list[int] | None = None,
        **extra_kwargs: Any,
    ) -> None: ...
    def header(self) -> IndentedBuffer: ...
    @staticmethod
    def cutlass_layout(torch_layout: ir.Layout) -> cutlass_lib.LayoutType | None: ...  # type: ignore[name-defined]
    @staticmethod
    def flip_cutlass_layout(cutlass_layout: cutlass_lib.LayoutType) -> cutlass_lib.LayoutType: ...  # type: ignore[name-defined]
    @staticmethod
    @functools.lru_cache(32)
    def layout_match(torch_layout: ir.Layout, cutlass_layout: cutlass_lib.LayoutType) -> bool: ...  # type: ignore[name-defined]
    @staticmethod
    def set_layout(tensor_desc: TensorDescription, torch_layout: ir.Layout) -> None: ...  # type: ignore[name-defined]
    @staticmethod
    def set_alignment(torch_layout: Any, op_element: Any) -> bool: ...
    @staticmethod
    def should_swap_XW(bias: IRNode) -> bool: ...
    @staticmethod
    def swap_XW(
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
    ) -> cutlass_library.gemm_op.GemmOperation: ...  # type: ignore[name-defined]
    def fix_op_layout(
        self,
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
        X: Buffer,
        W: Buffer,
        Bias: Buffer | None,
        Y: Buffer | ReinterpretView,
    ) -> cutlass_library.gemm_op.GemmOperation: ...  # type: ignore[name-defined]
    def _dtype_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    @classmethod
    def global_filter_ops(
        cls,
        ops: list[cutlass_library.gemm_op.GemmOperation],  # type: ignore[name-defined]
    ) -> list[cutlass_library.gemm_op.GemmOperation]: ...  # type: ignore[name-defined]
    def filter_op(
        self,
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
    ) -> cutlass_library.gemm_op.GemmOperation: ...  # type: ignore[name-defined]
    def gen_ops(self) -> list[tuple[str, cutlass_gemm_op.GemmOperation]]: ...  # type: ignore[name-defined]
    def gemm_mode(self) -> str: ...
    def _dynamic_cluster_block(self, op: cutlass_gemm_op.GemmOperation) -> str: ...  # type: ignore[name-defined]
    def render(  # type: ignore[override]
        self,
        kernel: CUTLASSTemplateKernel,
        op: cutlass_gemm_op.GemmOperation = None,  # type: ignore[name-defined]
        template_buffer_node: CUTLASSTemplateBuffer | None = None,
        epilogue_nodes: list[BaseSchedulerNode] | None = None,
        **kwargs: Any,
    ) -> str: ...
    def test_call_statement(self, kernel: Any, input_nodes: Any, names_str: str = '') -> str: ...
    def _render_evt(
        self,
        op: GemmOperation,
        evt_py_code: str,
        buffer_renames: dict[str, str],
        name_to_buffer: dict[str, Buffer],
        output_dtype: torch.dtype,
        accumulator_dtype: torch.dtype,
    ) -> tuple[str, str, str, EVTArgRenames]: ...
    alpha: float
    beta: float
    use_fast_accum: bool | None
    cache_key: str
class CUTLASS3xGemmTemplate(CUTLASSGemmTemplate):
    @staticmethod
    def add_cutlass_gemm_choices(
        choices: list[ChoiceCaller],
        layout: ir.Layout,
        input_nodes: list[Buffer],
        alpha: float | int = 1,
        beta: float | int = 0,
        input_reorder: list[int] | None = None,
        use_fast_accum: bool | None = None,
        **extra_kwargs: Any,
    ) -> None: ...
    @staticmethod
    @functools.lru_cache(1)
    def _get_supported_ops() -> list[cutlass_library.gemm_operation.GemmOperation]: ...  # type: ignore[name-defined]
    def _get_template(self) -> str: ...
    def _get_template_args(
        self,
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
    ) -> tuple[str, str | None]: ...
    @staticmethod
    def _has_tma_epilogue(op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    @staticmethod
    def supports_epilogue_fusion(op: GemmOperation, device_type: str) -> bool: ...
    def _are_inputs_layout_compatible(self, layouts: list[Layout]) -> bool: ...
    def _render_evt(
        self,
        op: GemmOperation,
        evt_py_code: str,
        var_name_to_buffer_name: dict[str, str],
        name_to_buffer: dict[str, Buffer],
        output_dtype: torch.dtype,
        accumulator_dtype: torch.dtype,
    ) -> tuple[str, str, str, EVTArgRenames]: ...
    def _shape_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _alignment_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _set_bias_layout_and_alignment(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _define_gemm_instance(
        self,
        op: GemmOperation,
        evt_name: str | None = None,
    ) -> tuple[str, str]: ...
    def _get_extra_inputs_and_names(
        self,
        op: cutlass_gemm_op.GemmOperation = None,  # type: ignore[name-defined]
    ) -> tuple[Buffer | None, list[Buffer | None], list[str]]: ...
    def _update_arg_names_for_test_call_statement(
        self,
        arg_names: list[str],
        input_nodes: list[Buffer],
    ) -> list[str]: ...
    def render_gemm_arguments(
        self,
        argument_template: str,
        epilogue_template: str,
        should_swap_xw: bool,
        X: IRNode,
        W: IRNode,
        Bias: IRNode,
        Y: IRNode,
        alpha: float,
        beta: float,
        kernel: CUTLASSTemplateKernel,
        epilogue_args: Any,
    ) -> str: ...
class CUTLASS2xGemmTemplate(CUTLASSGemmTemplate):
    def __init__(
        self,
        input_nodes: list[Buffer],
        layout: Layout,
        alpha: float,
        beta: float,
        input_reorder: list[int] | None = None,
    ) -> None: ...
    @staticmethod
    def add_cutlass_gemm_choices(
        choices: list[ChoiceCaller],
        layout: ir.Layout,
        input_nodes: list[Buffer],
        alpha: float | int = 1,
        beta: float | int = 0,
        input_reorder: list[int] | None = None,
        use_fast_accum: bool | None = False,
        **extra_kwargs: Any,
    ) -> None: ...
    @staticmethod
    def _get_supported_ops() -> list[cutlass_library.gemm_operation.GemmOperation]: ...  # type: ignore[name-defined]
    @staticmethod
    def _has_tma_epilogue(self: Any) -> bool: ...
    def _get_template(self) -> str: ...
    def _get_template_args(
        self,
        op: cutlass_library.gemm_op.GemmOperation,  # type: ignore[name-defined]
    ) -> tuple[str, str | None]: ...
    def _are_inputs_layout_compatible(self, layouts: list[Layout]) -> bool: ...
    def _shape_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _alignment_match(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _set_bias_layout_and_alignment(self, op: cutlass_library.gemm_op.GemmOperation) -> bool: ...  # type: ignore[name-defined]
    def _define_gemm_instance(
        self,
        op: GemmOperation,
        evt_name: str | None = None,
    ) -> tuple[str, str]: ...
    def _get_extra_inputs_and_names(
        self,
        op: cutlass_gemm_op.GemmOperation = None,  # type: ignore[name-defined]
    ) -> tuple[Buffer | None, list[Buffer | None], list[str]]: ...
    def _update_arg_names_for_test_call_statement(
        self,
        arg_names: list[str],
        input_nodes: list[Buffer],
    ) -> list[str]: ...
    def render_gemm_arguments(
        self,
        instance_type: str,
        argument_template: str,
        epilogue_template: str,
        should_swap_xw: bool,
        X: IRNode,
        W: IRNode,
        Bias: IRNode,
        Meta: IRNode,
        Y: IRNode,
        alpha: float,
        beta: float,
        kernel: CUTLASSTemplateKernel,
        epilogue_args: Any,
    ) -> str: ...
