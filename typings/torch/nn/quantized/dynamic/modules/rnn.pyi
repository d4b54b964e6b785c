# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.dynamic.modules.rnn import (
    GRU as GRU,
    GRUCell as GRUCell,
    LSTM as LSTM,
    LSTMCell as LSTMCell,
    pack_weight_bias as pack_weight_bias,
    PackedParameter as PackedParameter,
    RNNBase as RNNBase,
    RNNCell as RNNCell,
    RNNCellBase as RNNCellBase,
)
__all__ = [
    'pack_weight_bias',
    'PackedParameter',
    'RNNBase',
    'LSTM',
    'GRU',
    'RNNCellBase',
    'RNNCell',
    'LSTMCell',
    'GRUCell',
]
