from collections.abc import Callable, Mapping, Sequence

from torch.autograd.graph import GradientEdge
from torch.utils.hooks import RemovableHandle

class Tensor:
    def backward(
        self,
        gradient: Tensor | None,
        retain_graph: bool | None,
        create_graph: bool,
        inputs: Tensor | Sequence[Tensor | GradientEdge] | Mapping[str, Tensor] | None,
    ) -> None: ...
    def register_hook(self, hook: Callable[[Tensor], Tensor | None]) -> RemovableHandle: ...
    def norm(self) -> Tensor: ...
    def split(self) -> tuple[Tensor, ...]: ...
    def unflatten(self) -> Tensor: ...
