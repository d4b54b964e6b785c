# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.codegen.cutlass.lib_extensions.cutlass_mock_imports.scipy import (
    special as special,
)
from torch._inductor.codegen.cutlass.lib_extensions.cutlass_mock_imports.scipy.special import *
