# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from logging import Logger
from typing import Any
from collections import namedtuple
from torch._inductor.codegen.rocm.ck_template import CKTemplate
from torch._inductor.codegen.rocm.rocm_kernel import ROCmTemplateKernel
from torch._inductor.ir import Buffer, Layout
from torch._inductor.utils import IndentedBuffer
log: Logger
InductorROCmOp = namedtuple('InductorROCmOp', ['op', 'kBatch'])
padding_lookup: dict[str, dict[str, bool]]
def is_static_int(number: Any) -> bool: ...
def torch_layout_to_ck_layout(torch_layout: Any) -> Any: ...
class CKGemmTemplate(CKTemplate):
    gemm_template: str = ...
    standalone_runner_template: str = ...
    def __init__(
        self,
        input_nodes: list[Buffer],
        layout: Layout,
        alpha: float,
        beta: float,
        input_reorder: list[int] | None = None,
    ) -> None: ...
    def header(self) -> IndentedBuffer: ...
    def globals(self) -> IndentedBuffer: ...
    def inline_utils(self) -> IndentedBuffer: ...
    def _has_padding(self, dimension: Any, gemm_specialization: Any) -> Any: ...
    def filter_op(self, op_info: InductorROCmOp) -> Any: ...
    def _check_num_k_loops(self, op: Any, kBatch: Any) -> bool: ...
    def _prefetch_stages(
        self,
        op: Any,
        a_dtype_size: Any,
        b_dtype_size: Any,
        warp_size: int = 64,
    ) -> Any: ...
    def emit_ck_instance(self, op: CKGemmOperation) -> tuple[Any, Any]: ...  # type: ignore[valid-type]
    def render(self, kernel: ROCmTemplateKernel, op: CKGemmOperation, **kwargs: Any) -> str: ...  # type: ignore[override, valid-type]
    def _is_rcr_f16(self) -> Any: ...
    def _get_kBatch(self, op: Any) -> Any: ...
    def gen_ops(self) -> list[InductorROCmOp]: ...
    @staticmethod
    def add_ck_gemm_choices(
        choices: Any,
        layout: Any,
        input_nodes: Any,
        alpha: Any = 1,
        beta: Any = 0,
        input_reorder: Any = None,
    ) -> None: ...
    def size_args(self) -> Any: ...
    alpha: float
    beta: float
    is_batched: bool
_: str | None
gen_ops_library: Callable[[], list[Any]]
gen_ops_preselected: Callable[[], list[Any]]
CKGemmOperation: type[Any]
