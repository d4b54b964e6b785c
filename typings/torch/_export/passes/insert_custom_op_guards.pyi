# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch
from torch._library.fake_profile import OpProfile as OpProfile
def insert_custom_op_guards(gm: torch.fx.GraphModule, ops_to_guard: set[str]) -> None: ...
def get_op_profiles(
    gm: torch.fx.GraphModule,
    ops_to_guard: set[str],
) -> dict[str, set[OpProfile]]: ...
