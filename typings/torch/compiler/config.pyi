# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
job_id: str | None
pgo_extra_read_key: str | None
pgo_extra_write_key: str | None
cache_key_tag: str
force_disable_caches: bool
compile_on_one_rank: bool
dynamic_sources: str
dynamic_values: str
unbacked_sources: str
force_cudagraph_gc: bool
dynamic_shapes: bool
assume_static_by_default: bool
automatic_dynamic_shapes: bool
recompile_limit: int
accumulated_recompile_limit: int
verbose: bool
capture_scalar_outputs: bool
capture_dynamic_output_shape_ops: bool
log_file_name: str | None
fail_on_recompile_limit_hit: bool
allow_unspec_int_on_nn_module: bool
skip_tensor_guards_with_matching_dict_tags: bool
enable_cpp_symbolic_shape_guards: bool
wrap_top_frame: bool
reorderable_logging_functions: set[Any]
__all__ = [
    'job_id',
    'dynamic_shapes',
    'assume_static_by_default',
    'automatic_dynamic_shapes',
    'recompile_limit',
    'accumulated_recompile_limit',
    'verbose',
    'capture_scalar_outputs',
    'capture_dynamic_output_shape_ops',
    'log_file_name',
    'fail_on_recompile_limit_hit',
    'allow_unspec_int_on_nn_module',
    'skip_tensor_guards_with_matching_dict_tags',
    'enable_cpp_symbolic_shape_guards',
    'wrap_top_frame',
    'reorderable_logging_functions',
    'force_disable_caches',
    'compile_on_one_rank',
]
