# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.testing._internal.opinfo.core import BinaryUfuncInfo, OpInfo, ReductionOpInfo, UnaryUfuncInfo
def _find_referenced_opinfo(referenced_name, variant_name, *, op_db=None): ...
def _inherit_constructor_args(name, op, inherited, overrides): ...
class PythonRefInfo(OpInfo):
    def __init__(self, name, *, op=None, op_db=None, torch_opinfo_name, torch_opinfo_variant_name='', validate_view_consistency=True, **kwargs): ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: Any
class ReductionPythonRefInfo(ReductionOpInfo):
    def __init__(self, name, *, op=None, op_db=None, torch_opinfo_name, torch_opinfo_variant_name='', **kwargs): ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: bool
class ElementwiseUnaryPythonRefInfo(UnaryUfuncInfo):
    def __init__(self, name, *, op=None, op_db=None, torch_opinfo_name, torch_opinfo_variant_name='', validate_view_consistency=True, **kwargs): ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
    validate_view_consistency: Any
class ElementwiseBinaryPythonRefInfo(BinaryUfuncInfo):
    def __init__(self, name, *, op=None, op_db=None, torch_opinfo_name, torch_opinfo_variant_name='', **kwargs): ...
    torch_opinfo_name: Any
    torch_opinfo_variant_name: Any
    torch_opinfo: Any
