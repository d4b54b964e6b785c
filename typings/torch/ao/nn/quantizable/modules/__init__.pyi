# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantizable.modules import activation as activation, rnn as rnn
from torch.ao.nn.quantizable.modules.activation import MultiheadAttention as MultiheadAttention
from torch.ao.nn.quantizable.modules.rnn import LSTM as LSTM, LSTMCell as LSTMCell
__all__ = ['LSTM', 'LSTMCell', 'MultiheadAttention']
