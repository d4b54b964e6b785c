# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.codegen.cutlass.lib_extensions.cutlass_mock_imports.cuda import cuda as cuda
import torch as torch
__version__: str | None
from torch._inductor.codegen.cutlass.lib_extensions.cutlass_mock_imports.cuda.cuda import *
