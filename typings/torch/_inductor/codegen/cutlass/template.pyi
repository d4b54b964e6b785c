# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from torch._C import dtype
import functools
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch
from torch._inductor.utils import clear_on_fresh_cache
from torch._inductor.autotune_process import TensorMeta
from torch._inductor.ir import Buffer, IRNode, Layout
from torch._inductor.utils import IndentedBuffer
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.codegen.cutlass.kernel import CUTLASSTemplateCaller
GemmOperation = Any
autotuning_log: Logger
@dataclass(frozen=True)
class ArgInfo:
    name: str
    ty: str
@clear_on_fresh_cache
class CUTLASSTemplate(KernelTemplate):
    index_counter: count[int] = ...
    code_cache: dict[str, tuple[str, tuple[int, ...], tuple[int, ...]]] = {}
    cache_clear: staticmethod[..., None] = ...
    def __init__(
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        input_reorder: list[int] | None = None,
    ) -> None: ...
    @classmethod
    @functools.lru_cache(None)
    def _template_from_string(cls, source: str) -> Any: ...
    @staticmethod
    def supports_epilogue_fusion(op: GemmOperation, device_type: str) -> bool: ...
    def make_key(self, name: str, input_key: str, layout_repr: str) -> str: ...
    def generate_code_and_args(
        self,
        name: str,
        input_key: str,
        layout_repr: str,
        **kwargs: Any,
    ) -> tuple[str, tuple[int, ...]]: ...
    def generate(  # type: ignore[override]
        self,
        name: str,
        description: str,
        input_key: str,
        layout_repr: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        **kwargs: Any,
    ) -> CUTLASSTemplateCaller: ...
    def header(self) -> IndentedBuffer: ...
    def globals(self) -> IndentedBuffer: ...
    def cute_int(self, int_str: str, var_name: str) -> str: ...
    _DTYPE_TO_CUTLASS: dict[dtype, str] = ...
    _DTYPE_TO_CUTLASS_SPARSE_META: dict[dtype, str] = ...
    def cutlass_type_cast(self, node: IRNode, ptr: str) -> str: ...
    def cutlass_sparse_meta_type_cast(self, node: IRNode, ptr: str) -> str: ...
    def render(self, **kwargs: Any) -> str: ...
    def get_runtime_arg_info(self) -> list[ArgInfo]: ...
    def get_runtime_arg_values(self, **kwargs: Any) -> list[Any]: ...
    input_nodes: list[Buffer]
    output_node: Buffer
    input_reorder: list[int] | None
    layout: Layout
    device_type: str
