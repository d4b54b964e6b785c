# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.testing._internal.opinfo.core import (
    BinaryUfuncInfo,
    OpInfo,
    ReductionOpInfo,
    UnaryUfuncInfo,
)
def _find_referenced_opinfo(
    referenced_name: Any,
    variant_name: Any,
    *,
    op_db: Any = None,
) -> Any: ...
def _inherit_constructor_args(name: Any, op: Any, inherited: Any, overrides: Any) -> Any: ...
class PythonRefInfo(OpInfo):
    def __init__(
        self,
        name: Any,
        *,
        op: Any = None,
        op_db: Any = None,
        torch_opinfo_name: Any,
        torch_opinfo_variant_name: Any = '',
        validate_view_consistency: Any = True,
        **kwargs: Any,
    ) -> None: ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: Any
class ReductionPythonRefInfo(ReductionOpInfo):
    def __init__(
        self,
        name: Any,
        *,
        op: Any = None,
        op_db: Any = None,
        torch_opinfo_name: Any,
        torch_opinfo_variant_name: Any = '',
        **kwargs: Any,
    ) -> None: ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: bool
class ElementwiseUnaryPythonRefInfo(UnaryUfuncInfo):
    def __init__(
        self,
        name: Any,
        *,
        op: Any = None,
        op_db: Any = None,
        torch_opinfo_name: Any,
        torch_opinfo_variant_name: Any = '',
        validate_view_consistency: Any = True,
        **kwargs: Any,
    ) -> None: ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: Any
class ElementwiseBinaryPythonRefInfo(BinaryUfuncInfo):
    def __init__(
        self,
        name: Any,
        *,
        op: Any = None,
        op_db: Any = None,
        torch_opinfo_name: Any,
        torch_opinfo_variant_name: Any = '',
        **kwargs: Any,
    ) -> None: ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
