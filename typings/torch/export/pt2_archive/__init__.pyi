# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.export.pt2_archive import _package as _package
from torch.export.pt2_archive._package import (
    is_pt2_package as is_pt2_package,
    PT2ArchiveReader as PT2ArchiveReader,
    PT2ArchiveWriter as PT2ArchiveWriter,
)
__all__ = ['PT2ArchiveWriter', 'PT2ArchiveReader', 'is_pt2_package']
