# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable, Sequence
from typing import TypeVar
from typing_extensions import ParamSpec
from torch._inductor.ir import Buffer, Layout, TemplateBuffer
_P = ParamSpec('_P')
_T = TypeVar('_T')
class ROCmTemplateBuffer(TemplateBuffer):
    def __init__(
        self,
        layout: Layout,
        inputs: Sequence[Buffer],
        make_kernel_render: Callable[_P, _T],
        workspace_size: int,
        template: ROCmTemplate,  # type: ignore[name-defined]
    ) -> None: ...
    def get_workspace_size(self) -> int: ...
    workspace_size: int
    template: Any
