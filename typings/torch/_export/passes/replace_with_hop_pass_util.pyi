# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch
from collections.abc import Callable
from torch._ops import HigherOrderOperator
from torch.export.graph_signature import ExportGraphSignature
def _replace_with_hop_helper(
    node: torch.fx.Node,
    enter_block_node: torch.fx.Node,
    wrap_hoo: HigherOrderOperator,
) -> None: ...
def _sequential_split_and_maybe_inline_subgraphs_helper(
    new_gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature | None,
    maybe_inline_or_replace_with_hop: Callable[[torch.fx.Node], None],
) -> tuple[torch.fx.GraphModule, ExportGraphSignature | None]: ...
def _replace_with_hop_pass_helper(
    gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature | None,
    sequential_split_and_maybe_inline_subgraphs: Callable[[torch.fx.GraphModule, ExportGraphSignature | None], tuple[torch.fx.GraphModule, ExportGraphSignature | None]],
) -> tuple[torch.fx.GraphModule, ExportGraphSignature | None]: ...
