# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.package import (
    analyze as analyze,
    file_structure_representation as file_structure_representation,
    glob_group as glob_group,
    importer as importer,
    package_exporter as package_exporter,
    package_importer as package_importer,
)
from torch.package.analyze.is_from_package import is_from_package as is_from_package
from torch.package.file_structure_representation import Directory as Directory
from torch.package.glob_group import GlobGroup as GlobGroup
from torch.package.importer import (
    Importer as Importer,
    ObjMismatchError as ObjMismatchError,
    ObjNotFoundError as ObjNotFoundError,
    OrderedImporter as OrderedImporter,
    sys_importer as sys_importer,
)
from torch.package.package_exporter import (
    EmptyMatchError as EmptyMatchError,
    PackageExporter as PackageExporter,
    PackagingError as PackagingError,
)
from torch.package.package_importer import PackageImporter as PackageImporter
