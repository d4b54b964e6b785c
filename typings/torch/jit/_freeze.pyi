# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.jit._script import ScriptModule
def freeze(
    mod: Any,
    preserved_attrs: list[str] | None = None,
    optimize_numerics: bool = True,
) -> Any: ...
def run_frozen_optimizations(
    mod: Any,
    optimize_numerics: bool = True,
    preserved_methods: list[str] | None = None,
) -> None: ...
def optimize_for_inference(
    mod: ScriptModule,
    other_methods: list[str] | None = None,
) -> ScriptModule: ...
