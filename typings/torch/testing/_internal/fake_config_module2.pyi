# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
e_aliasing_bool: bool
e_env_default_multi: bool
e_env_force_multi: bool
