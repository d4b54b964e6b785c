# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.tensorboard import writer as writer
from torch._vendor.packaging.version import Version as Version
from torch.utils.tensorboard.writer import FileWriter as FileWriter, SummaryWriter as SummaryWriter
from tensorboard.summary.writer.record_writer import RecordWriter as RecordWriter  # type: ignore[attr-defined, import-not-found, import-untyped]
__all__ = ['FileWriter', 'RecordWriter', 'SummaryWriter']
