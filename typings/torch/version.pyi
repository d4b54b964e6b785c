# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Optional
__version__: str
debug: bool
cuda: Optional[str]
git_version: str
hip: Optional[str]
rocm: Optional[str]
xpu: Optional[str]
__all__ = ['__version__', 'debug', 'cuda', 'git_version', 'hip', 'rocm', 'xpu']
