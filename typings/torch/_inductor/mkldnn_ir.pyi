# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Sequence
from typing import Any, Optional
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import ExternKernelAlloc, FixedLayout, MultiOutput, TensorBox
def _prepare_convolution_fusion_create(
    cls: Any,
    x: TensorBox,
    weight: TensorBox,
    bias: TensorBox,
    padding: Sequence[int],
    stride: Sequence[int],
    dilation: Sequence[int],
    groups: int,
    transposed: bool = False,
    output_padding: Sequence[int] | None = None,
    quantize_args: list[TensorBox] | None = None,
    other: Optional[TensorBox] = None,
) -> tuple[Any, list[Any], FixedLayout, Any, Any]: ...
def _prepare_linear_fusion_create(
    cls: Any,
    x: TensorBox,
    weight: TensorBox,
    bias: TensorBox,
    quantize_args: list[TensorBox] | None = None,
    other: Optional[TensorBox] = None,
    binary_sum: bool = False,
) -> tuple[Any, Any, FixedLayout, Any, Any]: ...
def _create_output_node(packed: Any) -> MultiOutput: ...
class ConvolutionUnary(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        weight: TensorBox,
        bias: TensorBox,
        padding_: list[int],
        stride_: list[int],
        dilation_: list[int],
        groups: int,
        attr: Any,
        scalars: list[Any] | None,
        algorithm: Any,
    ) -> MultiOutput: ...
    device_type: str | None
class ConvolutionBinary(ExternKernelAlloc):
    def __init__(
        self,
        layout: Any,
        inputs: Any,
        constant_args: Any = (),
        cpp_constant_args: Any = (),
    ) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        other: TensorBox,
        weight: TensorBox,
        bias: TensorBox,
        padding_: list[int],
        stride_: list[int],
        dilation_: list[int],
        groups: int,
        binary_attr: str,
        binary_alpha: float | None,
        unary_attr: str | None,
        unary_scalars: list[Any] | None,
        unary_algorithm: str | None,
    ) -> MultiOutput: ...
    device_type: str | None
    cpp_constant_args: Any
class ConvolutionBinaryInplace(ExternKernelAlloc):
    def __init__(self, kernel_layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    def get_unbacked_symbol_defs(self) -> OrderedSet[sympy.Symbol]: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        other: TensorBox,
        weight: TensorBox,
        bias: TensorBox,
        padding_: list[int],
        stride_: list[int],
        dilation_: list[int],
        groups: int,
        binary_attr: str,
        binary_alpha: float | None,
        unary_attr: str | None,
        unary_scalars: list[Any] | None,
        unary_algorithm: str | None,
    ) -> Any: ...
    device_type: str | None
class ConvolutionTransposeUnary(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        weight: TensorBox,
        bias: TensorBox,
        padding_: list[int],
        output_padding_: list[int],
        stride_: list[int],
        dilation_: list[int],
        groups_: int,
        attr: Any,
        scalars: list[Any] | None,
        algorithm: Any,
    ) -> MultiOutput: ...
    device_type: str | None
class QConvPointWisePT2E(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        qx: TensorBox,
        x_scale: TensorBox,
        x_zero_point: TensorBox,
        qw: TensorBox,
        w_scale: TensorBox,
        w_zero_point: Any,
        bias: TensorBox,
        stride: list[int],
        padding: list[int],
        dilation: list[int],
        groups: int,
        output_scale: float,
        output_zero_point: int,
        output_dtype: Any,
        attr: Any,
        scalars: Any,
        algorithm: Any,
    ) -> QConvPointWisePT2E: ...
    device_type: str | None
    has_bias: bool
class QConvPointWiseBinaryPT2E(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    def get_mutation_names(self) -> Sequence[str]: ...
    def get_unbacked_symbol_defs(self) -> OrderedSet[sympy.Symbol]: ...
    @classmethod
    def create(
        cls,
        qx: TensorBox,
        x_scale: TensorBox,
        x_zero_point: TensorBox,
        qw: TensorBox,
        w_scale: Any,
        w_zero_point: Any,
        qaccum: TensorBox,
        bias: TensorBox,
        stride: list[int],
        padding: list[int],
        dilation: list[int],
        groups: int,
        output_scale: TensorBox,
        output_zero_point: TensorBox,
        output_dtype: Any,
        accum_scale: Any,
        accum_zero_point: Any,
        binary_attr: Any,
        alpha: Any,
        unary_attr: Any,
        unary_scalars: Any,
        unary_algorithm: Any,
    ) -> Any: ...
    device_type: str | None
    has_bias: bool
    idx_for_inplace_sum: int
class MKLPackedLinear(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: Any,
        packed_w: Any,
        orig_w: Any,
        B: Any,
        batch_size: Any,
    ) -> MKLPackedLinear: ...
class LinearUnary(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: Any,
        w: Any,
        B: Any,
        attr: Any,
        scalars: Any,
        algorithm: Any,
    ) -> MultiOutput: ...
    def apply_constraint(self) -> Any: ...
    device_type: str | None
class LinearBinary(ExternKernelAlloc):
    kernel: str = ...
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(cls, x: Any, y: Any, w: Any, B: Any, attr: Any) -> MultiOutput: ...
    def apply_constraint(self) -> Any: ...
    device_type: str | None
class QLinearPointwisePT2E(ExternKernelAlloc):
    def __init__(
        self,
        layout: Any,
        inputs: Any,
        constant_args: Any = (),
        has_bias: Any = True,
    ) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        qx: TensorBox,
        x_scale: TensorBox,
        x_zero_point: TensorBox,
        qw: TensorBox,
        w_scale: TensorBox,
        w_zero_point: TensorBox,
        bias: TensorBox,
        output_scale: float,
        output_zero_point: int,
        output_dtype: Any,
        post_op_name: Any,
        post_op_args: Any,
        post_op_algorithm: Any,
    ) -> QLinearPointwisePT2E: ...
    device_type: str | None
    has_bias: Any
class QLinearPointwiseBinaryPT2E(ExternKernelAlloc):
    def __init__(
        self,
        layout: Any,
        inputs: Any,
        constant_args: Any = (),
        has_bias: Any = True,
    ) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    def get_mutation_names(self) -> Sequence[str]: ...
    @classmethod
    def create(
        cls,
        qx: TensorBox,
        x_scale: TensorBox,
        x_zero_point: TensorBox,
        qw: TensorBox,
        w_scale: TensorBox,
        w_zero_point: TensorBox,
        other: TensorBox,
        bias: TensorBox,
        output_scale: float,
        output_zero_point: int,
        output_dtype: Any,
        other_scale: Any,
        other_zp: Any,
        binary_post_op: Any,
        binary_alpha: Any,
        unary_post_op: Any,
        unary_post_op_args: Any,
        unary_post_op_algorithm: Any,
    ) -> Any: ...
    device_type: str | None
    has_bias: Any
    idx_for_inplace_sum: int
class MkldnnRnnLayer(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        w0: TensorBox,
        w1: TensorBox,
        w2: TensorBox,
        w3: TensorBox,
        hx: TensorBox,
        cx: TensorBox,
        reverse: bool,
        batch_sizes: list[int],
        mode: int,
        hidden_size: int,
        num_layers: int,
        has_biases: bool,
        bidirectional: bool,
        batch_first: bool,
        train: bool,
    ) -> list[Any]: ...
    def codegen(self, wrapper: Any) -> None: ...
class WeightInt4PackMatmul(ExternKernelAlloc):
    def __init__(self, layout: Any, inputs: Any, constant_args: Any = ()) -> None: ...
    def codegen(self, wrapper: Any) -> None: ...
    @classmethod
    def create(
        cls,
        x: TensorBox,
        w: TensorBox,
        qGroupSize: TensorBox,
        qScalesAndZeros: TensorBox,
    ) -> WeightInt4PackMatmul: ...
