# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, Literal
log_file_name: str | None
verbose: bool
verify_correctness: bool
debug_backend_override: str
debug_inductor_config_override: str
debug_dynamo_config_override: str
leaf_function_validate_outputs: bool
leaf_function_check_escaped_gradients: bool
minimum_call_count: int
dead_code_elimination: None
replay_side_effects: bool
generate_pycode: bool
side_effect_replay_policy: str
recompile_limit: int
accumulated_recompile_limit: int
skip_code_recursive_on_recompile_limit_hit: bool
fail_on_recompile_limit_hit: bool
cache_size_limit: int
accumulated_cache_size_limit: int
skip_code_recursive_on_cache_limit_hit: bool
fail_on_cache_limit_hit: bool
specialize_int: bool
specialize_float: bool
computed_lazy_constant_max_nodes: int
dynamic_shapes: bool
use_lazy_graph_module: bool
assume_static_by_default: bool
_dynamic_shapes_spec: None
automatic_dynamic_shapes: bool
automatic_dynamic_shapes_mark_as: Literal['dynamic', 'unbacked']
automatic_dynamic_exclusion_guard: bool
log_graph_in_out_metadata: bool
force_parameter_static_shapes: bool
force_nn_module_property_static_shapes: bool
allow_ignore_mark_dynamic: bool
guard_nn_modules: bool
guard_nn_modules_using_dict_tags: bool
prepare_freezing: bool
traceable_tensor_subclasses: set[type[Any]]
nontraceable_tensor_subclasses: set[type[Any]]
suppress_errors: bool
replay_record_enabled: bool
rewrite_assert_with_torch_assert: bool
disable: bool
cprofile: str | bool
dynamo_profiler: bool | str
skipfiles_inline_module_allowlist: dict[Any, Any]
allowed_functions_module_string_ignorelist: set[str]
repro_after: str | None
repro_level: int
repro_forward_only: bool
repro_tolerance: float
repro_ignore_non_fp: bool
same_two_models_use_fp64: bool
capture_scalar_outputs: bool
capture_dynamic_output_shape_ops: bool
prefer_deferred_runtime_asserts_over_guards: bool
force_unspec_int_unbacked_size_like_on_torchrec_kjt: bool
allow_unspec_int_on_nn_module: bool
optimize_ddp: bool | Literal['ddp_optimizer', 'python_reducer', 'python_reducer_without_compiled_forward', 'no_optimization']
do_not_emit_runtime_asserts: bool
skip_torchrec: bool
dont_skip_tracing: bool
optimize_ddp_lazy_compile: bool
use_lamba_guard_for_object_aliasing: bool
skip_fsdp_guards: bool
skip_nnmodule_hook_guards: bool
skip_no_tensor_aliasing_guards_on_parameters: bool
skip_tensor_guards_with_matching_dict_tags: bool
skip_guards_on_constant_func_defaults: bool
assume_dunder_attributes_remain_unchanged: bool
use_recursive_dict_tags_for_guards: bool
max_saved_pointers_for_recursive_dict_tags_check: int
raise_on_ctx_manager_usage: bool
raise_on_unsafe_aot_autograd: bool
error_on_nested_jit_trace: bool
error_on_nested_fx_trace: bool
force_compile_during_fx_trace: bool
allow_rnn: bool
capture_sparse_compute: bool
error_on_recompile: bool
report_guard_failures: bool
base_dir: str
trace_numpy: bool
trace_autograd_ops: bool
numpy_default_float: str
numpy_default_complex: str
numpy_default_int: str
use_numpy_random_stream: bool
enable_cpp_guard_manager: bool
enable_cpp_symbolic_shape_guards: bool
enable_trace_contextlib: bool
enable_trace_unittest: bool
enable_trace_load_build_class: bool
enable_faithful_generator_behavior: Any
inline_inbuilt_nn_modules: Any
nested_graph_breaks: bool
error_on_dynamo_callback_in_fullgraph_compiled_code: bool
install_free_tensors: bool
install_free_tensors_for_export: bool
enable_cpp_framelocals_guard_eval: bool
use_graph_deduplication: bool
track_nodes_for_deduplication: bool
graph_deduplication_lint: bool
issue_3_13_0_warning: bool
allow_empty_graphs: bool
debug_force_nested_calls: bool
debug_force_graph_break_on_leaf_return: bool
debug_disable_compile_counter: bool
record_compile_time_instruction_count: bool
def default_debug_dir_root() -> str: ...
debug_dir_root: str
_save_config_ignore: set[str]
cudagraph_backend_keep_input_mutation: bool
cudagraph_backend_support_input_mutation: bool
only_allow_pt2_compliant_ops: bool
capture_autograd_function: bool
capture_func_transforms: bool
capture_profiler_record_function: bool
log_compilation_metrics: bool
reorderable_logging_functions: set[Callable[[Any], None]]
ignore_logging_functions: set[Callable[..., Any]]
ignore_logger_methods: set[Callable[..., Any]]
inject_BUILD_SET_unimplemented_TESTING_ONLY: bool
_autograd_backward_strict_mode_banned_ops: list[str]
_autograd_backward_strict_mode_conditional_banned_ops: list[str]
fake_tensor_cache_enabled: bool
fake_tensor_cache_crosscheck_enabled: bool
fake_tensor_disable_inference_mode: bool
caching_precompile: bool
strict_precompile: bool
compiled_autograd: bool
enable_dynamo_decompositions: bool
graph_break_on_nn_param_ctor: bool
inline_torch_dispatch_torch_compile: bool
skip_fwd_side_effects_in_bwd_under_checkpoint: bool
compiled_autograd_kwargs_override: dict[str, Any]
enable_compiler_collectives: bool
enable_p2p_compilation: bool
automatic_dynamic_local_pgo: bool
automatic_dynamic_remote_pgo: bool | None
_unsafe_skip_fsdp_module_guards: bool
pt2_compile_id_prefix: str | None
run_gc_after_compile: Any
constant_fold_autograd_profiler_enabled: bool
wrap_top_frame: bool
record_runtime_overhead: bool
enable_aot_compile: bool
_custom_ops_profile: Any | None
enable_invoke_subgraph_regional_compile: bool
inline_invoke_subgraph: bool
inline_single_use_invoke_subgraph: bool
invalidate_compile_context_weakrefs: bool | None
canonicalize_output_graph_node_order: bool
from torch.utils._config_typing import *
def _make_closure_patcher(**changes: Any) -> Any: ...
