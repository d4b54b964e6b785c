# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from enum import IntEnum
from torch._export.serde.union import _Union, _union_dataclass
SCHEMA_VERSION: tuple[int, int]
TREESPEC_VERSION: int
class ScalarType(IntEnum):
    UNKNOWN = 0
    BYTE = 1
    CHAR = 2
    SHORT = 3
    INT = 4
    LONG = 5
    HALF = 6
    FLOAT = 7
    DOUBLE = 8
    COMPLEXHALF = 9
    COMPLEXFLOAT = 10
    COMPLEXDOUBLE = 11
    BOOL = 12
    BFLOAT16 = 13
    UINT16 = 28
    FLOAT8E4M3FN = 29
    FLOAT8E5M2 = 30
    FLOAT8E4M3FNUZ = 31
    FLOAT8E5M2FNUZ = 32
    FLOAT8E8M0FNU = 33
    UINT32 = 34
    UINT64 = 35
class Layout(IntEnum):
    Unknown = 0
    SparseCoo = 1
    SparseCsr = 2
    SparseCsc = 3
    SparseBsr = 4
    SparseBsc = 5
    _mkldnn = 6
    Strided = 7
class MemoryFormat(IntEnum):
    Unknown = 0
    ContiguousFormat = 1
    ChannelsLast = 2
    ChannelsLast3d = 3
    PreserveFormat = 4
SCALAR_TYPE_TO_C10: dict[int, str]
LAYOUT_TO_C10: dict[int, str]
MEMORY_FORMAT_TO_C10: dict[int, str]
@dataclass
class Device:
    type: str
    index: int | None = None
@_union_dataclass
class SymExprHint(_Union):
    as_int: int
    as_bool: bool
    as_float: float
@dataclass
class SymExpr:
    expr_str: str
    hint: SymExprHint | None = None
@_union_dataclass
class SymInt(_Union):
    as_expr: SymExpr
    as_int: int
@_union_dataclass
class SymFloat(_Union):
    as_expr: SymExpr
    as_float: float
@_union_dataclass
class SymBool(_Union):
    as_expr: SymExpr
    as_bool: bool
@dataclass
class TensorMeta:
    dtype: ScalarType
    sizes: list[SymInt]
    requires_grad: bool
    device: Device
    strides: list[SymInt]
    storage_offset: SymInt
    layout: Layout
@_union_dataclass
class SymIntArgument(_Union):
    as_name: str
    as_int: int
@_union_dataclass
class SymFloatArgument(_Union):
    as_name: str
    as_float: float
@_union_dataclass
class SymBoolArgument(_Union):
    as_name: str
    as_bool: bool
@dataclass
class TensorArgument:
    name: str
@dataclass
class TokenArgument:
    name: str
@_union_dataclass
class OptionalTensorArgument(_Union):
    as_tensor: TensorArgument
    as_none: bool
@dataclass
class GraphArgument:
    name: str
    graph: Graph
@dataclass
class CustomObjArgument:
    name: str
    class_fqn: str
@dataclass
class ComplexValue:
    real: float
    imag: float
@_union_dataclass
class Argument(_Union):
    as_none: bool
    as_tensor: TensorArgument
    as_tensors: list[TensorArgument]
    as_int: int
    as_ints: list[int]
    as_float: float
    as_floats: list[float]
    as_string: str
    as_strings: list[str]
    as_sym_int: SymIntArgument
    as_sym_ints: list[SymIntArgument]
    as_scalar_type: ScalarType
    as_memory_format: MemoryFormat
    as_layout: Layout
    as_device: Device
    as_bool: bool
    as_bools: list[bool]
    as_sym_bool: SymBoolArgument
    as_sym_bools: list[SymBoolArgument]
    as_graph: GraphArgument
    as_optional_tensors: list[OptionalTensorArgument]
    as_custom_obj: CustomObjArgument
    as_operator: str
    as_sym_float: SymFloatArgument
    as_sym_floats: list[SymFloatArgument]
    as_optional_tensor: OptionalTensorArgument
    as_complex: ComplexValue
    as_nested_tensors: list[list[TensorArgument]]
    as_int_lists: list[list[int]]
    as_string_to_argument: dict[str, Argument]
    as_float_lists: list[list[float]]
class ArgumentKind(IntEnum):
    UNKNOWN = 0
    POSITIONAL = 1
    KEYWORD = 2
@dataclass
class NamedArgument:
    name: str
    arg: Argument
    kind: ArgumentKind | None = None
@dataclass
class Node:
    target: str
    inputs: list[NamedArgument]
    outputs: list[Argument]
    metadata: dict[str, str]
    is_hop_single_tensor_return: bool | None = None
    name: str | None = None
@dataclass
class Graph:
    inputs: list[Argument]
    outputs: list[Argument]
    nodes: list[Node]
    tensor_values: dict[str, TensorMeta]
    sym_int_values: dict[str, SymInt]
    sym_bool_values: dict[str, SymBool]
    is_single_tensor_return: bool = False
    custom_obj_values: dict[str, CustomObjArgument] = field(default_factory=dict)
    sym_float_values: dict[str, SymFloat] = field(default_factory=dict)
@dataclass
class UserInputSpec:
    arg: Argument
@_union_dataclass
class ConstantValue(_Union):
    as_none: bool
    as_int: int
    as_float: float
    as_string: str
    as_bool: bool
@dataclass
class InputToConstantInputSpec:
    name: str
    value: ConstantValue
@dataclass
class InputToParameterSpec:
    arg: TensorArgument
    parameter_name: str
@dataclass
class InputToBufferSpec:
    arg: TensorArgument
    buffer_name: str
    persistent: bool
@dataclass
class InputToTensorConstantSpec:
    arg: TensorArgument
    tensor_constant_name: str
@dataclass
class InputToCustomObjSpec:
    arg: CustomObjArgument
    custom_obj_name: str
@dataclass
class InputTokenSpec:
    arg: TokenArgument
@_union_dataclass
class InputSpec(_Union):
    user_input: UserInputSpec
    parameter: InputToParameterSpec
    buffer: InputToBufferSpec
    tensor_constant: InputToTensorConstantSpec
    custom_obj: InputToCustomObjSpec
    token: InputTokenSpec
    constant_input: InputToConstantInputSpec
@dataclass
class UserOutputSpec:
    arg: Argument
@dataclass
class LossOutputSpec:
    arg: TensorArgument
@dataclass
class BufferMutationSpec:
    arg: TensorArgument
    buffer_name: str
@dataclass
class ParameterMutationSpec:
    arg: TensorArgument
    parameter_name: str
@dataclass
class GradientToParameterSpec:
    arg: TensorArgument
    parameter_name: str
@dataclass
class GradientToUserInputSpec:
    arg: TensorArgument
    user_input_name: str
@dataclass
class UserInputMutationSpec:
    arg: TensorArgument
    user_input_name: str
@dataclass
class OutputTokenSpec:
    arg: TokenArgument
@_union_dataclass
class OutputSpec(_Union):
    user_output: UserOutputSpec
    loss_output: LossOutputSpec
    buffer_mutation: BufferMutationSpec
    gradient_to_parameter: GradientToParameterSpec
    gradient_to_user_input: GradientToUserInputSpec
    user_input_mutation: UserInputMutationSpec
    token: OutputTokenSpec
    parameter_mutation: ParameterMutationSpec
@dataclass
class GraphSignature:
    input_specs: list[InputSpec]
    output_specs: list[OutputSpec]
@dataclass
class RangeConstraint:
    min_val: int | None
    max_val: int | None
@dataclass
class ModuleCallSignature:
    inputs: list[Argument]
    outputs: list[Argument]
    in_spec: str
    out_spec: str
    forward_arg_names: list[str] | None = None
@dataclass
class ModuleCallEntry:
    fqn: str
    signature: ModuleCallSignature | None = None
@dataclass
class NamedTupleDef:
    field_names: list[str]
@dataclass
class GraphModule:
    graph: Graph
    signature: GraphSignature
    module_call_graph: list[ModuleCallEntry]
    metadata: dict[str, str] = field(default_factory=dict)
    treespec_namedtuple_fields: dict[str, NamedTupleDef] = field(default_factory=dict)
@dataclass
class SchemaVersion:
    major: int
    minor: int
@dataclass
class ExportedProgram:
    graph_module: GraphModule
    opset_version: dict[str, int]
    range_constraints: dict[str, RangeConstraint]
    schema_version: SchemaVersion
    verifiers: list[str] = field(default_factory=list)
    torch_version: str = '<=2.4'
    guards_code: list[str] = field(default_factory=list)
@dataclass
class PayloadMeta:
    path_name: str
    is_param: bool
    use_pickle: bool
    tensor_meta: TensorMeta | None
@dataclass
class PayloadConfig:
    config: dict[str, PayloadMeta]
@dataclass
class AOTInductorModelPickleData:
    library_basename: str
    input_names: list[str]
    output_names: list[str]
    floating_point_input_dtype: int | None = None
    floating_point_output_dtype: int | None = None
    aot_inductor_model_is_cpu: bool | None = None
@dataclass
class ExternKernelNode:
    name: str
    node: Node
@dataclass
class ExternKernelNodes:
    nodes: list[ExternKernelNode]
