# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch.fx.node import Node  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass
logger: _VllmLogger
class FixFunctionalizationPass(VllmInductorPass):
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: torch.fx.Graph) -> None: ...
    def _remove(self, node_or_nodes: torch.fx.Node | Iterable[torch.fx.Node]) -> None: ...
    def defunctionalize(
        self,
        graph: torch.fx.Graph,
        node: torch.fx.Node,
        mutated_args: dict[int, torch.fx.Node | str],
        args: tuple[torch.fx.Node | str, ...] | None = None,
    ) -> None: ...
    def replace_users_with_mutated_args(
        self,
        node: torch.fx.Node,
        mutated_args: dict[int, torch.fx.Node | str],
    ) -> None: ...
    def getitem_users(self, node: torch.fx.Node) -> dict[int, torch.fx.Node]: ...
    def insert_defunctionalized(
        self,
        graph: torch.fx.Graph,
        node: torch.fx.Node,
        args: tuple[torch.fx.Node | str, ...] | None = None,
    ) -> None: ...
    nodes_to_remove: list[Node]
