# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from datetime import timedelta
default_pg_timeout: timedelta
default_pg_nccl_timeout: timedelta | None
__all__ = ['default_pg_timeout', 'default_pg_nccl_timeout']
