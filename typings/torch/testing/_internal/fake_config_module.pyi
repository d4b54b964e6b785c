# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
e_bool: bool
e_int: int
e_float: float
e_string: str
e_list: list[int]
e_set: set[int]
e_tuple: tuple[int]
e_dict: dict[int, int]
e_none: bool | None
e_optional: bool | None
e_ignored: bool
_e_ignored: bool
magic_cache_config_ignored: bool
e_compile_ignored: bool
e_config: bool
e_jk: bool
e_jk_false: bool
e_env_default: bool
e_env_default_FALSE: bool
e_env_default_str: bool
e_env_default_str_empty: bool
e_env_force: bool
e_aliased_bool: bool
e_deprecated: bool
e_not_deprecated: bool
e_deprecated_alias: bool
class nested:
    e_bool: bool = ...
_cache_config_ignore_prefix: list[str]
_save_config_ignore: list[str]
