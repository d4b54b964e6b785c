# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from typing import Literal
_save_config_ignore: list[str]
functionalize_rng_ops: bool
fake_tensor_allow_meta: bool
debug_assert: bool
debug_partitioner: bool
decompose_custom_triton_ops: bool
static_weight_shapes: bool
treat_parameters_as_free_to_save: bool
cse: bool
unsafe_treat_script_objects_as_zero_size: bool
enable_autograd_cache: bool
autograd_cache_allow_custom_autograd_functions: bool
bundled_autograd_cache: bool
bypass_autograd_cache_key: bool
autograd_cache_normalize_inputs: bool
check_custom_op_aliasing: bool
error_on_custom_op_aliasing: bool
def remote_autograd_cache_default() -> bool | None: ...
enable_remote_autograd_cache: bool | None
view_replay_for_aliased_outputs: bool
max_dist_from_bw: int
ban_recompute_used_far_apart: bool
ban_recompute_long_fusible_chains: bool
ban_recompute_materialized_backward: bool
ban_recompute_not_in_allowlist: bool
ban_recompute_reductions: bool
recompute_views: bool
is_non_builtin_to_include: bool
remat_using_tags_for_fwd_loss_bwd_graph: bool
activation_memory_budget: float
activation_memory_budget_runtime_estimator: str
activation_memory_budget_solver: str
visualize_memory_budget_pareto: bool
memory_budget_pareto_dir: str | None
aggressive_recomputation: bool
enable_activation_offloading: bool
activation_offload_separate_stream: bool
activation_offload_sink_wait: bool
activation_reload_prefetch: bool
activation_offload_cpu_gpu_bw: float
fake_tensor_allow_unsafe_data_ptr_access: bool
unlift_effect_tokens: bool
custom_op_default_layout_constraint: Literal['needs_exact_strides', 'needs_fixed_stride_order', 'flexible_layout']
fake_tensor_crossref: bool
fake_tensor_propagate_real_tensors: bool
backward_pass_autocast: str
donated_buffer: bool
torch_compile_graph_format: str
generate_fake_kernels_from_real_mismatches: bool
fake_tensor_prefer_device_type: str | None
graphsafe_rng_functionalization: bool
force_non_lazy_backward_lowering: bool
_test_disable_functionalization: bool
strict_autograd_cache: bool
unsafe_allow_optimization_of_collectives: bool
disable_guess_zero_tangent_for_mutated_input_subclass: bool
guess_tangent_strides_as_outputs: bool
_sync_decision_cross_ranks: bool
saved_tensors_hooks_filtering_mode: str
joint_custom_pass: Callable[..., Any]
force_autograd_cache: bool
selective_decompose: bool
enable_complex_wrapper: bool
from torch.utils._config_typing import *
