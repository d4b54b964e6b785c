# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import GraphPartitionSignature
from torch._inductor.runtime.hints import TritonMeta
from torch._inductor.codegen.cpp_wrapper_gpu import CppWrapperGpu
from torch._inductor.codegen.wrapper import PythonWrapperCodegen
class CppWrapperMps(CppWrapperGpu):
    def __init__(self) -> None: ...
    @staticmethod
    def create(
        is_subgraph: bool,
        subgraph_name: str | None,
        parent_wrapper: PythonWrapperCodegen | None,
        partition_signatures: GraphPartitionSignature | None = None,
    ) -> CppWrapperMps: ...
    def _generate_kernel_call_helper(
        self,
        kernel_name: str,
        call_args: list[str],
        *,
        device: torch.device | None = None,
        triton: bool = True,
        arg_types: tuple[Any, ...] | None = None,
        raw_keys: tuple[Any, ...] | None = None,
        raw_args: tuple[Any, ...] | None = None,
        triton_meta: TritonMeta | None = None,
        inductor_meta: dict[str, Any] | None = None,
        graph_name: str = '',
        original_fxnode_name: str | None = None,
        current_stream_idx: int | None = None,
    ) -> None: ...
    def write_mps_kernel_call(self, name: str, call_args: list[str]) -> None: ...
    @staticmethod
    def get_device_include_path_aot(device: str) -> str: ...
    def codegen_additional_funcs(self) -> None: ...
    _used_kernel_names: OrderedSet[str]
    _lambda_counter: int
