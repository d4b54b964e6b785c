# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
def _ensure_rocprofiler_sdk_env() -> None: ...
from triton.profiler.scope import (
    scope as scope,
    cpu_timed_scope as cpu_timed_scope,
    enter_scope as enter_scope,
    exit_scope as exit_scope,
)
from triton.profiler.state import (
    state as state,
    enter_state as enter_state,
    exit_state as exit_state,
    metadata_state as metadata_state,
)
from triton.profiler.profile import (
    start as start,
    activate as activate,
    deactivate as deactivate,
    finalize as finalize,
    profile as profile,
    DEFAULT_PROFILE_NAME as DEFAULT_PROFILE_NAME,
)
from triton.profiler import context as context, specs as specs, mode as mode, data as data
