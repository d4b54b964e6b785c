# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import abc
import torch.nn as nn
class Sharder(abc.ABC):
    @abc.abstractmethod
    def shard(self, module: nn.Module) -> nn.Module: ...
