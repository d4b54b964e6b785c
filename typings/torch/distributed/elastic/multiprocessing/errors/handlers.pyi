# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.multiprocessing.errors.error_handler import ErrorHandler
def get_error_handler() -> ErrorHandler: ...
__all__ = ['get_error_handler']
