# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._inductor.heuristics.template.base import TemplateConfigHeuristics
from torch._inductor.kernel_inputs import KernelInputs
class AddMMConfigMixin(TemplateConfigHeuristics):
    def get_extra_kwargs(self, kernel_inputs: KernelInputs, op_name: str) -> dict[str, Any]: ...
