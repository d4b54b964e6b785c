# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from triton.runtime.autotuner import Config  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.utils._ordered_set import OrderedSet
from torch._inductor.runtime.hints import TritonMeta
from torch._inductor.runtime.triton_heuristics import (
    RoundRobinComboKernelGrid,
    SequentialComboKernelGrid,
    SequentialFlattenComboKernelGrid,
)
from torch._inductor.scheduler import BaseSchedulerNode
from torch._inductor.utils import clear_on_fresh_cache
from torch._inductor.codegen.common import ArgName, ConstexprArg, IndentedBuffer, Kernel, TensorArg
from torch._inductor.codegen.simd import NodeInfo, SIMDScheduling
from torch._inductor.codegen.simd_kernel_features import SIMDKernelFeatures
from torch._inductor.codegen.triton import TritonKernel
DEFAULT_COMBO_BLOCK_SIZE_1D: int
DEFAULT_COMBO_BLOCK_SIZE_2D: int
log: Logger
pexpr: Callable[..., str]
LARGE_NUMELS: int
BLOCK_UTILIZATION: float
def _size_hint(expr: Any) -> int: ...
def _node_partition_log_context(
    node: BaseSchedulerNode,
    node_info_map: dict[BaseSchedulerNode, NodeInfo],
) -> tuple[Any, ...]: ...
def _partition_separation_log_context(
    separated_nodes: list[BaseSchedulerNode],
    companion_nodes: list[BaseSchedulerNode],
    node_info_map: dict[BaseSchedulerNode, NodeInfo],
) -> tuple[tuple[Any, ...], tuple[Any, ...]]: ...
def _log_partition_separation(
    log_message: str,
    separated_nodes: list[BaseSchedulerNode],
    companion_nodes: list[BaseSchedulerNode],
    node_info_map: dict[BaseSchedulerNode, NodeInfo],
) -> None: ...
@clear_on_fresh_cache
@cache
def _log_partition_separation_once(
    log_message: str,
    num_nodes: int,
    partition_context: tuple[tuple[Any, ...], tuple[Any, ...]],
) -> None: ...
def _default_custom_combo_kernel_horizontal_partition(
    nodes: list[BaseSchedulerNode],
    triton_scheduling: SIMDScheduling,
    node_info_map: dict[BaseSchedulerNode, NodeInfo],
) -> list[list[BaseSchedulerNode]]: ...
_custom_combo_kernel_horizontal_partition_algorithm: Callable[[list[BaseSchedulerNode], SIMDScheduling, dict[BaseSchedulerNode, NodeInfo]], list[list[BaseSchedulerNode]]]
def set_custom_combo_kernel_horizontal_partition(
    algorithm: Callable[[list[BaseSchedulerNode], SIMDScheduling, dict[BaseSchedulerNode, NodeInfo]], list[list[BaseSchedulerNode]]],
) -> None: ...
@dataclass
class PartitionState:
    partitions: list[list[BaseSchedulerNode]]
    cur_partition: list[BaseSchedulerNode]
    cur_count: int
    def finalize(self) -> None: ...
@dataclass
class SubKernelSetup:
    uniquify_block_sizes: list[str]
    lhs_names: list[str]
@dataclass
class SubKernelCode:
    setup: IndentedBuffer
    body: IndentedBuffer
    setup_lhs_names: list[str]
@dataclass
class NoinlineSubKernelCall:
    params: list[ArgName]
    call_args: list[str]
    signature_key: tuple[Any, ...]
@dataclass
class SharedBody:
    body: IndentedBuffer
    placeholder_names: list[str]
    args_by_subkernel: list[list[str]]
    setup_lhs_names: list[str]
@dataclass
class ComboLaunchConfig:
    kwargs: dict[str, int]
    num_warps: int
    num_stages: int
class ComboKernel(Kernel):
    @staticmethod
    def _update_partition(
        partition_state: PartitionState,
        node_rw_count: int,
        node_info: BaseSchedulerNode,
    ) -> None: ...
    @staticmethod
    def _base_horizontal_partition(
        subkernel_nodes: list[BaseSchedulerNode],
        triton_scheduling: SIMDScheduling,
        node_info_map: dict[BaseSchedulerNode, NodeInfo],
        custom_algorithm: bool,
    ) -> list[list[BaseSchedulerNode]]: ...
    @staticmethod
    def horizontal_partition(
        nodes: list[BaseSchedulerNode],
        triton_scheduling: SIMDScheduling,
        node_info_map: dict[BaseSchedulerNode, NodeInfo],
        custom_algorithm: bool = False,
    ) -> list[list[BaseSchedulerNode]]: ...
    class SequentialDispatch:
        grid_expr = SequentialComboKernelGrid
        @classmethod
        def codegen_pid_range(cls, kernel: ComboKernel, num: int, code: IndentedBuffer) -> None: ...
        @classmethod
        def _calculate_xblocks(cls, kernel: ComboKernel, code: IndentedBuffer) -> None: ...
    class SequentialFlattenGridDispatch:
        grid_expr = SequentialFlattenComboKernelGrid
        @classmethod
        def codegen_pid_range(cls, kernel: ComboKernel, num: int, code: IndentedBuffer) -> None: ...
        @classmethod
        def _calculate_total_blocks(cls, kernel: ComboKernel, code: IndentedBuffer) -> None: ...
    class RoundRobinDispatch:
        grid_expr = RoundRobinComboKernelGrid
        @classmethod
        def codegen_pid_range(cls, kernel: ComboKernel, num: int, code: IndentedBuffer) -> None: ...
    def __init__(
        self,
        triton_kernel_cls: type[TritonKernel],
        enable_autotune: bool = False,
        mixed_sizes: bool = False,
        per_subkernel_blocks: bool = False,
    ) -> None: ...
    @property
    def bake_blocks(self) -> bool: ...
    def create_sub_kernel(self, triton_kernel: TritonKernel) -> TritonKernel: ...
    @staticmethod
    def create_triton_kernel(
        tiling: dict[str, sympy.Expr],
        features: SIMDKernelFeatures,
        optimize_mask: bool,
        triton_kernel_cls: type[TritonKernel],
        tiling_scores: dict[str, sympy.Expr] | None = None,
        per_subkernel_blocks: bool = False,
    ) -> TritonKernel: ...
    def codegen_static_numels_sub_kernel(
        self,
        code: IndentedBuffer,
        sub_kernel: TritonKernel,
        num: int,
    ) -> SubKernelSetup: ...
    def min_x_blocks_sub_kernel(self, sub_kernel: TritonKernel, num: int) -> None: ...
    def select_heuristics(self, sub_kernel: TritonKernel) -> tuple[str, dict[str, int]]: ...
    def select_combo_heuristics(
        self,
        heuristics_list: list[str],
        size_hints_list: list[dict[str, int]],
    ) -> tuple[str, dict[str, int], TritonKernel]: ...
    def get_mutated_args_sub_kernels(self) -> list[str]: ...
    def select_dispatch_strategy(self) -> None: ...
    def jit_line(
        self,
        heuristics: str,
        size_hints: dict[str, int],
        selected_kernel: TritonKernel,
        signature: list[Any],
        argdefs: list[ArgName],
        size_hints_list: list[dict[str, int]],
        pointwise_with_reduce: bool = False,
    ) -> str: ...
    def codegen_blocks(self, code: IndentedBuffer) -> None: ...
    def get_block_args(self) -> list[ConstexprArg]: ...
    def add_numel_to_args(self, argdefs: list[ArgName], signature: list[Any]) -> list[ArgName]: ...
    def add_numel_to_call_args(
        self,
        name: str,
        call_args: list[Any],
        arg_types: list[Any],
    ) -> None: ...
    def kernel_benchmark_extra_args(self) -> list[str]: ...
    def _merge_noinline_kernel_args(self) -> None: ...
    def _merge_noinline_kernel_arg(self, sub_kernel: TritonKernel) -> None: ...
    def _resolve_noinline_kernel_arg_names(self, sub_kernel: TritonKernel) -> dict[str, str]: ...
    def _noinline_block_args_for_sub_kernel(
        self,
        sub_kernel: TritonKernel,
        num: int,
    ) -> list[tuple[ArgName, str]]: ...
    def _signature_key_part(self, arg: Any) -> tuple[Any, ...]: ...
    def _prepare_noinline_sub_kernel_calls(self) -> None: ...
    def _can_share_body(self, heuristics_list: list[str]) -> bool: ...
    @staticmethod
    def _plain_lines(code: IndentedBuffer) -> list[str] | None: ...
    @staticmethod
    def _replace_names_in_line(line: str, replacements: dict[str, str]) -> str | None: ...
    @classmethod
    def _replace_names(cls, lines: list[str], replacements: dict[str, str]) -> list[str] | None: ...
    @staticmethod
    def _names_in_lines(lines: list[str]) -> OrderedSet[str] | None: ...
    @staticmethod
    def _range_tree_names(sub_kernel: TritonKernel) -> list[str]: ...
    @classmethod
    def _range_tree_name_replacements(
        cls,
        first: TritonKernel,
        sub_kernel: TritonKernel,
    ) -> dict[str, str] | None: ...
    @classmethod
    def _body_name_replacements(
        cls,
        first: TritonKernel,
        sub_kernel: TritonKernel,
        args: list[str],
    ) -> dict[str, str] | None: ...
    @staticmethod
    def _compatible_shared_arg_properties(
        args_by_subkernel: list[list[str]],
        tensor_args: dict[str, TensorArg],
    ) -> bool: ...
    @classmethod
    def _setup_lhs_names(cls, sub_kernel_codes: list[SubKernelCode]) -> list[str]: ...
    def _try_get_shared_body(
        self,
        sub_kernel_codes: list[SubKernelCode],
        signature: list[Any],
        heuristics_list: list[str],
    ) -> SharedBody | None: ...
    def _codegen_sub_kernel_bodies(self) -> list[SubKernelCode]: ...
    def _codegen_branch(
        self,
        code: IndentedBuffer,
        num: int,
        sub_kernel_code: SubKernelCode,
    ) -> None: ...
    def _codegen_noinline_sub_kernels(
        self,
        code: IndentedBuffer,
        kernel_name: str,
        sub_kernel_codes: list[SubKernelCode],
    ) -> list[str]: ...
    def _codegen_shared_branches(
        self,
        code: IndentedBuffer,
        sub_kernel_codes: list[SubKernelCode],
        shared_body: SharedBody,
    ) -> None: ...
    def codegen_kernel(self, name: str | None = None) -> str: ...
    def codegen_kernel_benchmark(self, num_gb: float) -> IndentedBuffer: ...
    def imports_for_benchmark_kernel(self) -> str: ...
    def uniquify_block_sizes(
        self,
        code: IndentedBuffer,
        num_kernel: int,
        uniquify: list[str],
    ) -> IndentedBuffer: ...
    def call_kernel(self, name: str) -> None: ...
    def combo_grid_meta(self, size_hints_list: list[dict[str, int]]) -> dict[str, Any]: ...
    triton_kernel_cls: type[TritonKernel]
    sub_kernels: list[TritonKernel]
    iter_vars_count: count[int]
    grids: list[list[int]]
    min_x_blocks_list: list[int | str]
    x_numels_list: list[int | str]
    y_tree_list: list[Any]
    enable_autotune: bool
    mixed_sizes: bool
    per_subkernel_blocks: bool
    dispatch_class: type[ComboKernel.SequentialDispatch] | type[ComboKernel.SequentialFlattenGridDispatch] | type[ComboKernel.RoundRobinDispatch] | None
    block_args: list[str]
    block_size_1d: int
    block_size_2d: int
    num_warps: int
    block_size_reduce: int
    dynamic_shape_args: list[str]
    no_bench_stitched_config: Config | None
    combo_compile_time_autotune: bool
    stitched_block_config: dict[str, int] | None
    combo_launch_candidates: list[ComboLaunchConfig]
    noinline_sub_kernel_calls: list[NoinlineSubKernelCall]
    noinline_arg_name_maps: list[dict[str, str]]
    _kernel_num_gb: Any | Literal[0]
    triton_meta: TritonMeta
    inductor_meta: dict[Any, Any]
