# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from triton.runtime.jit import constexpr_function
from triton.experimental.gluon.language._layouts import SharedLayout
@dataclass(frozen=True)
class PartitionedSharedLayout(SharedLayout):
    num_partitions: int
    num_groups: int
    partition_dim: int
    partition_layout: SharedLayout
    def __post_init__(self) -> None: ...
    def _to_ir(self, builder: Any) -> Any: ...
    def mangle(self) -> str: ...
    def __hash__(self) -> int: ...
@constexpr_function
def _make_partitioned_dot_operand_layout(
    sublayout: Any,
    partition_dim: Any,
    num_partitions: Any,
    block_mn_size: Any,
    warp_coverage: Any,
    order: Any,
) -> PartitionedSharedLayout: ...
@constexpr_function
def make_partitioned_dot_layouts(
    block_m: Any,
    block_n: Any,
    original_layout_a: Any,
    original_layout_b: Any,
    num_warps: Any,
    instr_shape: Any,
    a_transposed: Any = False,
    b_transposed: Any = False,
) -> tuple[Any, Any, Any]: ...
__all__ = ['PartitionedSharedLayout', 'make_partitioned_dot_layouts']
