# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.modules import (
    activation as activation,
    batchnorm as batchnorm,
    conv as conv,
    DeQuantize as DeQuantize,
    dropout as dropout,
    embedding_ops as embedding_ops,
    functional_modules as functional_modules,
    linear as linear,
    MaxPool2d as MaxPool2d,
    normalization as normalization,
    Quantize as Quantize,
    rnn as rnn,
    utils as utils,
)
from torch.ao.nn.quantized.modules.activation import (
    ELU as ELU,
    Hardswish as Hardswish,
    LeakyReLU as LeakyReLU,
    MultiheadAttention as MultiheadAttention,
    PReLU as PReLU,
    ReLU6 as ReLU6,
    Sigmoid as Sigmoid,
    Softmax as Softmax,
)
from torch.ao.nn.quantized.modules.batchnorm import (
    BatchNorm2d as BatchNorm2d,
    BatchNorm3d as BatchNorm3d,
)
from torch.ao.nn.quantized.modules.conv import (
    Conv1d as Conv1d,
    Conv2d as Conv2d,
    Conv3d as Conv3d,
    ConvTranspose1d as ConvTranspose1d,
    ConvTranspose2d as ConvTranspose2d,
    ConvTranspose3d as ConvTranspose3d,
)
from torch.ao.nn.quantized.modules.dropout import Dropout as Dropout
from torch.ao.nn.quantized.modules.embedding_ops import (
    Embedding as Embedding,
    EmbeddingBag as EmbeddingBag,
)
from torch.ao.nn.quantized.modules.functional_modules import (
    FloatFunctional as FloatFunctional,
    FXFloatFunctional as FXFloatFunctional,
    QFunctional as QFunctional,
)
from torch.ao.nn.quantized.modules.linear import Linear as Linear
from torch.ao.nn.quantized.modules.normalization import (
    GroupNorm as GroupNorm,
    InstanceNorm1d as InstanceNorm1d,
    InstanceNorm2d as InstanceNorm2d,
    InstanceNorm3d as InstanceNorm3d,
    LayerNorm as LayerNorm,
)
from torch.ao.nn.quantized.modules.rnn import LSTM as LSTM
__all__ = [
    'BatchNorm2d',
    'BatchNorm3d',
    'Conv1d',
    'Conv2d',
    'Conv3d',
    'ConvTranspose1d',
    'ConvTranspose2d',
    'ConvTranspose3d',
    'DeQuantize',
    'ELU',
    'Embedding',
    'EmbeddingBag',
    'GroupNorm',
    'Hardswish',
    'InstanceNorm1d',
    'InstanceNorm2d',
    'InstanceNorm3d',
    'LayerNorm',
    'LeakyReLU',
    'Linear',
    'LSTM',
    'MultiheadAttention',
    'Quantize',
    'ReLU6',
    'Sigmoid',
    'Softmax',
    'Dropout',
    'PReLU',
    'FloatFunctional',
    'FXFloatFunctional',
    'QFunctional',
]
