# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.package import package as package
from torch._inductor.package.package import (
    AOTICompiledModel as AOTICompiledModel,
    load_package as load_package,
    package_aoti as package_aoti,
)
