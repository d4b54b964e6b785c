# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Generator
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.heuristics.template.params import KernelTemplateParams
from torch._inductor.ir import ChoiceCaller, Layout
from torch._inductor.kernel_inputs import KernelInputs
from torch._inductor.select_algorithm import ExternKernelChoice
class KernelTemplateChoice:
    def __init__(
        self,
        template: KernelTemplate | ExternKernelChoice,
        params: KernelTemplateParams,
        extra_kwargs: dict[str, Any],
        layout: Layout,
        inputs: KernelInputs,
    ) -> None: ...
    @property
    def choice(self) -> ChoiceCaller | None: ...
    template: KernelTemplate | ExternKernelChoice
    params: KernelTemplateParams
    extra_kwargs: dict[str, Any]
    layout: Layout
    inputs: KernelInputs
    annotations: dict[str, Any]
    _choice: ChoiceCaller | None
def make_ktc_generator(
    template: KernelTemplate | ExternKernelChoice,
    cs: Generator[KernelTemplateParams, None, None],
    extra_kwargs: dict[str, Any],
    overrides: dict[str, Any],
    layout: Layout,
    inputs: KernelInputs,
) -> Generator[KernelTemplateChoice, None, None]: ...
