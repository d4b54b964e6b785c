# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
from torch._C import (
    AnyType as AnyType,
    ComplexType as ComplexType,
    DictType as DictType,
    FloatType as FloatType,
    IntType as IntType,
    ListType as ListType,
    StringType as StringType,
    TensorType as TensorType,
    TupleType as TupleType,
)
from torch._jit_internal import (  # type: ignore[attr-defined]
    Any as Any,
    BroadcastingList1 as BroadcastingList1,
    BroadcastingList2 as BroadcastingList2,
    BroadcastingList3 as BroadcastingList3,
    Dict as Dict,
    is_dict as is_dict,
    is_list as is_list,
    is_optional as is_optional,
    is_tuple as is_tuple,
    is_union as is_union,
    List as List,
    Tuple as Tuple,
)
class Module:
    def __init__(self, name: Any, members: Any) -> None: ...
    def __getattr__(self, name: Any) -> Any: ...
    name: Any
    members: Any
class EvalEnv:
    env: dict[str, object] = ...
    def __init__(self, rcb: Any) -> None: ...
    def __getitem__(self, name: Any) -> Any: ...
    rcb: Any
def get_signature(fn: Any, rcb: Any, loc: Any, is_method: Any) -> Any: ...
def is_function_or_method(the_callable: Any) -> Any: ...
def is_vararg(the_callable: Any) -> bool: ...
def get_param_names(fn: Any, n_args: Any) -> Any: ...
def check_fn(fn: Any, loc: Any) -> None: ...
def _eval_no_call(stmt: Any, glob: Any, loc: Any) -> Any: ...
def parse_type_line(type_line: Any, rcb: Any, loc: Any) -> tuple[list[Any], Any]: ...
def get_type_line(source: Any) -> Any: ...
def split_type_line(type_line: Any) -> tuple[Any, Any]: ...
def try_real_annotations(fn: Any, loc: Any) -> Any: ...
def get_enum_value_type(e: type[enum.Enum], loc: Any) -> Any: ...
def is_tensor(ann: Any) -> bool: ...
def _fake_rcb(inp: Any) -> None: ...
def try_ann_to_type(ann: Any, loc: Any, rcb: Any = None) -> Any: ...
def ann_to_type(ann: Any, loc: Any, rcb: Any = None) -> Any: ...
__all__ = [
    'Any',
    'List',
    'BroadcastingList1',
    'BroadcastingList2',
    'BroadcastingList3',
    'Tuple',
    'is_tuple',
    'is_list',
    'Dict',
    'is_dict',
    'is_optional',
    'is_union',
    'TensorType',
    'TupleType',
    'FloatType',
    'ComplexType',
    'IntType',
    'ListType',
    'StringType',
    'DictType',
    'AnyType',
    'Module',
    'get_signature',
    'check_fn',
    'get_param_names',
    'parse_type_line',
    'get_type_line',
    'split_type_line',
    'try_real_annotations',
    'try_ann_to_type',
    'ann_to_type',
]
