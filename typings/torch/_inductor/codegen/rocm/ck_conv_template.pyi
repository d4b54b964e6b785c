# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from typing import Any
from typing_extensions import override
from torch._inductor.codegen.rocm.rocm_template import ArgInfo
from ck4inductor.grouped_conv_fwd.op import CKGroupedConvFwdOp  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch._inductor.codegen.rocm.ck_template import CKTemplate
from torch._inductor.codegen.rocm.rocm_kernel import ROCmTemplateKernel
from torch._inductor.utils import IndentedBuffer
log: Logger
def torch_layout_to_ck_layouts(torch_layout: Any) -> Any: ...
def torch_layout_to_ck_input_layout(torch_layout: Any) -> Any: ...
def torch_layout_to_ck_weight_layout(torch_layout: Any) -> Any: ...
def torch_layout_to_ck_output_layout(torch_layout: Any) -> Any: ...
class CKGroupedConvFwdTemplate(CKTemplate):
    conv_template: str = ...
    def globals(self) -> IndentedBuffer: ...
    def header(self) -> IndentedBuffer: ...
    @staticmethod
    def add_ck_conv_choices(
        choices: Any,
        layout: Any,
        input_nodes: Any,
        *,
        stride: Any,
        padding: Any,
        dilation: Any,
        groups: Any,
        n_spatial_dimensions: Any,
    ) -> None: ...
    def __init__(
        self,
        input_nodes: Any,
        layout: Any,
        *,
        stride: Any,
        padding: Any,
        dilation: Any,
        groups: Any,
        n_spatial_dimensions: Any,
    ) -> None: ...
    def filter_op(self, op: CKGroupedConvFwdOp) -> Any: ...
    def gen_ops(self) -> Any: ...
    def emit_ck_instance(self, op: CKGroupedConvFwdOp) -> tuple[str, str]: ...
    def render(self, kernel: ROCmTemplateKernel, op: CKGroupedConvFwdOp, **kwargs: Any) -> str: ...
    def size_args(
        self,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @override
    def get_runtime_arg_info(self) -> list[ArgInfo]: ...
    @override
    def get_runtime_arg_values(self, **kwargs: Any) -> list[Any]: ...
    stride: Any
    padding: Any
    dilation: Any
    groups: Any
    n_spatial_dimensions: Any
