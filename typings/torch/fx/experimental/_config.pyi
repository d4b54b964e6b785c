# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
no_data_dependent_graph_break: bool
translation_validation: bool
translation_validation_timeout: int
translation_validation_no_bisect: bool
check_shape_env_recorded_events: bool
extended_debug_guard_added: str | None
extended_debug_create_symbol: str | None
extended_debug_cpp: bool
extended_debug_current_loc: bool
print_specializations: bool
inject_EVALUATE_EXPR_flip_equality_TESTING_ONLY: bool
validate_shape_env_version_key: bool
symbol_guard_limit_before_specialize: int | None
use_duck_shape: bool
meta_nonzero_assume_all_nonzero: bool
backed_size_oblivious: bool
unify_view_symbols_bso_meta: bool
skip_dtype_check_in_meta_registrations: bool
enrich_profiler_metadata: bool
soft_pending_unbacked_not_found_error: bool
aggressive_guard_free_semantics: int
class AggressiveGuardFreeMode(enum.IntEnum):
    DISABLED = 0
    VALUE_RANGE_ANALYSIS = 1
    SKIP_RANGE_ANALYSIS = 2
