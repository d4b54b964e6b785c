# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Iterable
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch import SymInt  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass
logger: _VllmLogger
class NoOpEliminationPass(VllmInductorPass):
    def __init__(self, config: VllmConfig, graph_may_mutate: bool = False) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: torch.fx.Graph) -> None: ...
    def can_bypass(self, reshape: torch.fx.Node) -> bool: ...
    @staticmethod
    def is_reshape(node: torch.fx.Node) -> bool: ...
    def dims_equivalent(self, dim: int | SymInt, i_dim: int | SymInt) -> bool: ...
    def all_dims_equivalent(
        self,
        dims: Iterable[int | SymInt],
        i_dims: Iterable[int | SymInt],
    ) -> bool: ...
    graph_may_mutate: bool
