# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.utils.rnn import PackedSequence
from typing import Any
from enum import Enum
from torch.testing._internal.common_device_type import _TestParametrizer
from torch.testing._internal.common_methods_invocations import DecorateInfo
from types import ModuleType
MODULE_NAMESPACES: list[ModuleType]
MODULES_TO_SKIP: set[type]
MODULE_CLASSES: list[type]
MODULE_CLASS_NAMES: dict[type, str]
module_cls: Any
namespace_name: str
TrainEvalMode = Enum('TrainEvalMode', ('train_only', 'eval_only', 'train_and_eval'))
class modules(_TestParametrizer):
    def __init__(
        self,
        module_info_iterable: Any,
        allowed_dtypes: Any = None,
        train_eval_mode: Any = ...,
        skip_if_dynamo: Any = True,
    ) -> None: ...
    def _get_training_flags(self, module_info: Any) -> Any: ...
    def _parametrize_test(self, test: Any, generic_cls: Any, device_cls: Any) -> Any: ...
    module_info_list: list[Any]
    allowed_dtypes: set[Any] | None
    train_eval_mode: Any
    skip_if_dynamo: Any
def get_module_common_name(module_cls: Any) -> Any: ...
class FunctionInput:
    __slots__ = ['args', 'kwargs']
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
class ModuleInput:
    __slots__ = ['constructor_input', 'forward_input', 'desc', 'reference_fn']
    def __init__(
        self,
        constructor_input: Any,
        forward_input: Any = None,
        desc: Any = '',
        reference_fn: Any = None,
    ) -> None: ...
    constructor_input: Any
    forward_input: Any
    desc: Any
    reference_fn: Any
class ModuleErrorEnum(Enum):
    CONSTRUCTION_ERROR = 0
    FORWARD_ERROR = 1
class ErrorModuleInput:
    __slots__ = ['module_error_input', 'error_on', 'error_type', 'error_regex']
    def __init__(
        self,
        module_error_input: Any,
        *,
        error_on: Any = ...,
        error_type: Any = ...,
        error_regex: Any,
    ) -> None: ...
    module_error_input: Any
    error_on: Any
    error_type: Any
    error_regex: Any
class ModuleInfo:
    def __init__(
        self,
        module_cls: Any,
        *,
        module_inputs_func: Any,
        skips: Any = (),
        decorators: Any = None,
        dtypes: Any = ...,
        dtypesIfMPS: Any = ...,
        dtypesIfHpu: Any = ...,
        supports_gradgrad: Any = True,
        gradcheck_nondet_tol: Any = 0.0,
        module_memformat_affects_out: Any = False,
        train_and_eval_differ: Any = False,
        module_error_inputs_func: Any = None,
        gradcheck_fast_mode: Any = None,
    ) -> None: ...
    def get_decorators(
        self,
        test_class: Any,
        test_name: Any,
        device: Any,
        dtype: Any,
        param_kwargs: Any,
    ) -> list[Any]: ...
    def supported_dtypes(self, device_type: Any) -> Any: ...
    @property
    def name(self) -> Any: ...
    @property
    def formatted_name(self) -> Any: ...
    module_cls: Any
    module_inputs_func: Any
    decorators: tuple[Any, ...]
    dtypes: Any
    dtypesIfMPS: Any
    dtypesIfHpu: Any
    supports_gradgrad: Any
    gradcheck_nondet_tol: Any
    module_memformat_affects_out: Any
    train_and_eval_differ: Any
    module_error_inputs_func: Any
    gradcheck_fast_mode: Any
    is_lazy: bool
def module_inputs_torch_nn_Linear(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Bilinear(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_KLDivLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_NLLLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_GaussianNLLLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_PoissonNLLLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MSELoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def no_batch_dim_reference_fn(m: Any, p: Any, *args: Any, **kwargs: Any) -> Any: ...
def no_batch_dim_reference_mha(m: Any, p: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
def no_batch_dim_reference_rnn_gru(
    m: Any,
    p: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
def no_batch_dim_reference_lstm(
    m: Any,
    p: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, tuple[Any, Any]]: ...
def no_batch_dim_reference_lstmcell(
    m: Any,
    p: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
def generate_regression_criterion_inputs(make_input: Any) -> list[Any]: ...
def module_inputs_torch_nn_AvgPool1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AvgPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AvgPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveAvgPool1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveAvgPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveAvgPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveMaxPool1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveMaxPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_AdaptiveMaxPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_BatchNorm1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_BatchNorm2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_BatchNorm3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_BatchNorm1d_2d_3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ConvNd(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CosineEmbeddingLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ELU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CELU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_GLU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_GELU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReLU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReLU6(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LeakyReLU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_PReLU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_SELU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_SiLU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softmax(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softmax2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LogSoftmax(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softmin(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softplus(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softshrink(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Softsign(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Tanh(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Tanhshrink(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Threshold(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Mish(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_L1Loss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> Any: ...
def module_inputs_torch_nn_SmoothL1Loss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_BCELoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_BCEWithLogitsLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CrossEntropyLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_CrossEntropyLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LinearCrossEntropyLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs_: Any,
) -> Any: ...
def module_error_inputs_torch_nn_LinearCrossEntropyLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CTCLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_GroupNorm(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_GroupNorm(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Hardshrink(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Hardswish(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Hardtanh(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_HingeEmbeddingLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_HuberLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_InstanceNormNd(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LayerNorm(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_RMSNorm(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LocalResponseNorm(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LPPool1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LPPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LPPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MaxPool1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MaxPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_MaxPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MaxPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_FractionalMaxPool2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_FractionalMaxPool3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Sigmoid(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LogSigmoid(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MarginRankingLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MultiLabelMarginLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MultiMarginLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_MultiMarginLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MultiLabelSoftMarginLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_SoftMarginLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_TransformerEncoder(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_TransformerEncoderLayer(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_TransformerDecoderLayer(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Transformer(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_Embedding(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_Embedding(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_MultiheadAttention(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_RNN_GRU_Cell(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LSTMCell(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> tuple[ModuleInput, ModuleInput]: ...
def make_packed_sequence(inp: Any, batch_sizes: Any) -> PackedSequence: ...
def module_inputs_torch_nn_RNN_GRU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    with_packed_sequence: Any = False,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_LSTM(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReflectionPad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReflectionPad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReflectionPad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReplicationPad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReplicationPad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ReplicationPad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ZeroPad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ZeroPad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ZeroPad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ConstantPad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ConstantPad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_ConstantPad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CircularPad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CircularPad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_inputs_torch_nn_CircularPad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
rnn_gru_lstm_module_info_decorators: tuple[DecorateInfo, DecorateInfo, DecorateInfo, DecorateInfo]
def module_error_inputs_torch_nn_NLLLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_RNN_GRU_Cell(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_LSTMCell(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_RNN_GRU(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_Pad1d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_Pad2d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_Pad3d(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_HuberLoss(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_Softmax(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
def module_error_inputs_torch_nn_LogSoftmax(
    module_info: Any,
    device: Any,
    dtype: Any,
    requires_grad: Any,
    training: Any,
    **kwargs: Any,
) -> list[Any]: ...
_macos15_or_newer: bool
module_db: list[ModuleInfo]
namespace: ModuleType
module_name: Any
