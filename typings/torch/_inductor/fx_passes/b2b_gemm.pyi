# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor
import torch._inductor.ir
import torch.fx
from typing import Any
_any_value: Any
import torch
from torch._inductor.ir import FixedLayout, Subgraph, TensorBox
from torch._inductor.pattern_matcher import Match, PatternMatcherPass, register_graph_pattern
from torch._inductor.select_algorithm import SymbolicGridFn, TritonTemplate
B2B_GEMM_PASS: PatternMatcherPass
@SymbolicGridFn
def b2b_gemm_grid(M: Any, P: Any, meta: Any, *, cdiv: Any) -> tuple[Any, int, int]: ...
b2b_gemm_left_template: TritonTemplate
b2b_gemm_right_template: TritonTemplate
def load_ratio_left(M: int, N: int, O: int, P: int, m: int, n: int, o: int, p: int) -> float: ...
def load_ratio_right(M: int, N: int, O: int, P: int, m: int, n: int, o: int, p: int) -> float: ...
b2b_gemm_configs: list[dict[str, int]]
def is_b2b_gemm_good_on(
    is_left_assoc: bool,
    A_node: torch.fx.Node,
    B_node: torch.fx.Node,
    C_node: torch.fx.Node,
) -> bool: ...
def _make_unoptimized_b2b_gemm_choice(
    is_left_assoc: bool,
    subgraph: Subgraph,
    input_nodes: list[TensorBox],
    layout: FixedLayout,
) -> Any: ...
def build_subgraph_buffer(args: list[TensorBox], subgraph: Subgraph) -> Any: ...
def create_placeholder(name: str, dtype: torch.dtype, device: torch.device) -> TensorBox: ...
def tuned_b2b_gemm(
    is_left_assoc: bool,
    subgraph: Subgraph,
    A: torch._inductor.ir.TensorBox,
    B: torch._inductor.ir.TensorBox,
    C: torch._inductor.ir.TensorBox,
    *,
    layout: Any = None,
) -> torch._inductor.ir.TensorBox: ...
@register_graph_pattern(_any_value, pass_dict=B2B_GEMM_PASS)
def b2b_gemm_handler(match: Match, mat1: torch.fx.Node, mat2: torch.fx.Node) -> None: ...
