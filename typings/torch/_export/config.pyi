# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
use_new_tracer_experimental: bool
detect_non_strict_fake_tensor_leaks: bool
error_on_lifted_constant_tensors: bool
enable_auto_functionalized_v2_for_export: bool
use_legacy_dynamo_graph_capture: bool
from torch.utils._config_typing import *
def _make_closure_patcher(**changes: Any) -> Any: ...
