# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.export.exported_program import ExportedProgram
def _get_custom_obj_for_node(
    node: Any,
    inputs_to_lifted_custom_objs: Any,
    constants: Any,
) -> Any: ...
def _replace_with_effects_node(
    node: Any,
    ep: Any,
    inputs_to_lifted_custom_objs: Any,
    output_tokens: Any,
    input_tokens: Any,
    module: Any,
) -> None: ...
def _replace_invoke_subgraph_node(
    node: Any,
    module: Any,
    output_tokens: Any,
    input_tokens: Any,
) -> None: ...
def _remove_effect_tokens(ep: ExportedProgram) -> ExportedProgram: ...
