# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias
import torch.fx.graph
from torch._functorch.partitioners import NodeInfo
from torch._inductor.scheduler import BaseSchedulerNode
class CustomPassBase(ABC):
    @abstractmethod
    def uuid(self) -> Any | None: ...
class CustomGraphPass(CustomPassBase):
    @abstractmethod
    def __call__(self, graph: torch.fx.graph.Graph) -> None: ...
class CustomGraphModulePass(CustomPassBase):
    @abstractmethod
    def __call__(self, gm: torch.fx.GraphModule) -> None: ...
class CustomSchedulerPass(CustomPassBase):
    @abstractmethod
    def __call__(self, nodes: list[BaseSchedulerNode]) -> list[BaseSchedulerNode]: ...
class CustomInferenceAwareGraphPass(CustomGraphPass):
    @abstractmethod
    def __call__(self, graph: torch.fx.graph.Graph, is_inference: bool) -> None: ...  # type: ignore[override]
CustomGraphPassCallable: TypeAlias = CustomGraphPass | Callable[[torch.fx.graph.Graph], None]
CustomGraphPassType: TypeAlias = CustomGraphPassCallable | list[CustomGraphPassCallable] | tuple[CustomGraphPassCallable, ...] | None
CustomSchedulerPassCallable: TypeAlias = CustomSchedulerPass | Callable[[list[BaseSchedulerNode]], list[BaseSchedulerNode]]
def get_custom_graph_passes(
    custom_pass: CustomGraphPassType,
) -> tuple[CustomGraphPassCallable, ...]: ...
@lru_cache(1)
def get_hash_for_files(paths: tuple[str, ...], extra: str = '') -> bytes: ...
class CustomPartitionerFn(CustomPassBase):
    @abstractmethod
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        joint_inputs: Sequence[object],
        **kwargs: Any,
    ) -> tuple[torch.fx.GraphModule, torch.fx.GraphModule]: ...
    @abstractmethod
    def uuid(self) -> Any | None: ...
CustomPartitionerFnType: TypeAlias = CustomPartitionerFn | None
class CustomRuntimeEstimator(CustomPassBase):
    @abstractmethod
    def __call__(self, node: torch.fx.Node) -> float: ...
class CustomKnapsackSolver(CustomPassBase):
    @abstractmethod
    def __call__(
        self,
        memory: list[float],
        joint_graph: torch.fx.Graph,
        max_memory: float,
        node_info: NodeInfo,
        all_recomputable_banned_nodes: list[torch.fx.Node],
    ) -> tuple[list[int], list[int]]: ...
