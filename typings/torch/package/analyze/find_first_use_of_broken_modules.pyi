# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.package.package_exporter import PackagingError
def find_first_use_of_broken_modules(exc: PackagingError) -> dict[str, list[str]]: ...
__all__ = ['find_first_use_of_broken_modules']
