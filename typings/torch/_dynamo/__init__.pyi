# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo import (
    backends as backends,
    callback as callback,
    decorators as decorators,
    external_utils as external_utils,
    mutation_guard as mutation_guard,
    pgo as pgo,
    symbolic_convert as symbolic_convert,
    utils as utils,
)
import torch as torch
from torch._dynamo import (
    aot_compile as aot_compile,
    bytecode_debugger as bytecode_debugger,
    config as config,
    convert_frame as convert_frame,
    eval_frame as eval_frame,
    functional_export as functional_export,
    resume_execution as resume_execution,
)
from torch._dynamo.backends.registry import (
    list_backends as list_backends,
    lookup_backend as lookup_backend,
    register_backend as register_backend,
)
from torch._dynamo.callback import (
    callback_handler as callback_handler,
    on_compile_end as on_compile_end,
    on_compile_start as on_compile_start,
)
from torch._dynamo.code_context import code_context as code_context
from torch._dynamo.convert_frame import replay as replay
from torch._dynamo.decorators import (
    allow_c_slot as allow_c_slot,
    allow_in_graph as allow_in_graph,
    assume_constant_result as assume_constant_result,
    disable as disable,
    disable_nested_graph_breaks as disable_nested_graph_breaks,
    disallow_in_graph as disallow_in_graph,
    dont_skip_tracing as dont_skip_tracing,
    error_on_graph_break as error_on_graph_break,
    forbid_in_graph as forbid_in_graph,
    graph_break as graph_break,
    is_dynamo_disable_recursive as is_dynamo_disable_recursive,
    mark_dynamic as mark_dynamic,
    mark_static as mark_static,
    mark_static_address as mark_static_address,
    maybe_mark_dynamic as maybe_mark_dynamic,
    nonstrict_trace as nonstrict_trace,
    override_cudagraphs as override_cudagraphs,
    override_optimization_hint as override_optimization_hint,
    patch_dynamo_config as patch_dynamo_config,
    run as run,
    set_stance as set_stance,
    skip_frame as skip_frame,
    step_unsupported as step_unsupported,
    substitute_in_graph as substitute_in_graph,
)
from torch._dynamo.eval_frame import (
    _reset_guarded_backend_cache as _reset_guarded_backend_cache,
    explain as explain,
    export as export,
    is_dynamo_supported as is_dynamo_supported,
    is_inductor_supported as is_inductor_supported,
    optimize as optimize,
    optimize_assert as optimize_assert,
    OptimizedModule as OptimizedModule,
    reset_code as reset_code,
)
from torch._dynamo.external_utils import is_compiling as is_compiling
from torch._dynamo.mutation_guard import GenerationTracker as GenerationTracker
from torch._dynamo.pgo import reset_code_state as reset_code_state
from torch._dynamo.symbolic_convert import TensorifyState as TensorifyState
from torch._dynamo.utils import (
    graph_break_reasons as graph_break_reasons,
    guard_failures as guard_failures,
    orig_code_map as orig_code_map,
    register_hook_for_recompile_user_context as register_hook_for_recompile_user_context,
    reset_frame_count as reset_frame_count,
    reset_recompile_user_contexts as reset_recompile_user_contexts,
)
import torch.jit._builtins
def reset() -> None: ...
def reset_code_caches() -> None: ...
def get_recursion_limit() -> int: ...
def set_recursion_limit(limit: int) -> None: ...
__all__ = [
    'allow_c_slot',
    'allow_in_graph',
    'assume_constant_result',
    'bytecode_debugger',
    'config',
    'disable',
    'disable_nested_graph_breaks',
    'disallow_in_graph',
    'dont_skip_tracing',
    'export',
    'explain',
    'forbid_in_graph',
    'graph_break',
    'is_compiling',
    'is_dynamo_disable_recursive',
    'list_backends',
    'lookup_backend',
    'mark_dynamic',
    'maybe_mark_dynamic',
    'mark_static',
    'mark_static_address',
    'nonstrict_trace',
    'override_optimization_hint',
    'optimize',
    'optimize_assert',
    'OptimizedModule',
    'patch_dynamo_config',
    'register_backend',
    'replay',
    'reset',
    'reset_recompile_user_contexts',
    'run',
    'override_cudagraphs',
    'error_on_graph_break',
    'set_recursion_limit',
    'set_stance',
    'skip_frame',
    'step_unsupported',
    'substitute_in_graph',
]
