# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
from typing import Any
import torch
from enum import Enum
from torch._C import _MobileOptimizerType as MobileOptimizerType
from typing import AnyStr
class LintCode(Enum):
    BUNDLED_INPUT = 1
    REQUIRES_GRAD = 2
    DROPOUT = 3
    BATCHNORM = 4
def optimize_for_mobile(
    script_module: torch.jit.ScriptModule,
    optimization_blocklist: set[MobileOptimizerType] | None = None,
    preserved_methods: list[AnyStr] | None = None,
    backend: str = 'CPU',
) -> torch.jit.RecursiveScriptModule: ...
def generate_mobile_module_lints(script_module: torch.jit.ScriptModule) -> list[Any]: ...
def _get_bundled_inputs_preserved_attributes(
    script_module: torch.jit.ScriptModule,
    preserved_methods: list[str],
) -> list[str]: ...
