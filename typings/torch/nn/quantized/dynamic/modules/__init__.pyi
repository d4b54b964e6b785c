# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.dynamic.modules import conv as conv, linear as linear, rnn as rnn
from torch.ao.nn.quantized.dynamic.modules.conv import (
    Conv1d as Conv1d,
    Conv2d as Conv2d,
    Conv3d as Conv3d,
    ConvTranspose1d as ConvTranspose1d,
    ConvTranspose2d as ConvTranspose2d,
    ConvTranspose3d as ConvTranspose3d,
)
from torch.ao.nn.quantized.dynamic.modules.linear import Linear as Linear
from torch.ao.nn.quantized.dynamic.modules.rnn import (
    GRU as GRU,
    GRUCell as GRUCell,
    LSTM as LSTM,
    LSTMCell as LSTMCell,
    RNNCell as RNNCell,
)
__all__ = [
    'Linear',
    'LSTM',
    'GRU',
    'LSTMCell',
    'RNNCell',
    'GRUCell',
    'Conv1d',
    'Conv2d',
    'Conv3d',
    'ConvTranspose1d',
    'ConvTranspose2d',
    'ConvTranspose3d',
]
