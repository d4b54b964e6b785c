# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from typing import Any
import os
from pathlib import Path
from typing import Sequence
from setuptools import Extension  # type: ignore[attr-defined, import-not-found, import-untyped]
from setuptools.command.build_ext import build_ext  # type: ignore[attr-defined, import-not-found, import-untyped]
_MLX_PATH: str
_MLX_PACKAGE_PATH: str
_HOST_SOURCE_SUFFIXES: set[str]
_METAL_SOURCE_SUFFIX: str
_MIN_MACOS_DEPLOYMENT_TARGET: str
_LOGGER: Logger
def _is_ninja_available() -> bool: ...
def _cmake_quote(value: os.PathLike[str] | str) -> str: ...
def _cmake_arguments(values: Sequence[os.PathLike[str] | str]) -> list[str]: ...
def _extension_paths(command: build_ext, build_py: Any, ext: Extension) -> tuple[Path, Path]: ...
def _macos_deployment_target(target: str) -> str: ...
def _macos_deployment_target_key(target: str) -> tuple[int, ...]: ...
def _mlx_macos_deployment_target() -> str: ...
def _cmake_generator(extra_cmake_args: Sequence[str], use_ninja: bool) -> tuple[str, bool]: ...
def _cmake_generator_build_directory(generator: str) -> str: ...
class MetalLibrary:
    def __init__(
        self,
        name: str,
        sources: Sequence[os.PathLike[str] | str],
        *,
        extra_compile_args: Sequence[str] = (),
        deployment_target: str | None = None,
    ) -> None: ...
    name: str
    sources: list[str]
    extra_compile_args: list[str]
    deployment_target: str | None
class MetalExtension(Extension):
    def __init__(
        self,
        name: str,
        sources: Sequence[os.PathLike[str] | str],
        *args: Any,
        metal_libraries: Sequence[MetalLibrary] | None = None,
        **kwargs: Any,
    ) -> None: ...
    metal_library_name: str
    metal_libraries: list[MetalLibrary]
def _metal_extension_cmake(
    ext: MetalExtension,
    output_dir: Path,
    *,
    generate_stubs: bool = True,
) -> str: ...
class BuildExtension(build_ext):
    @classmethod
    def with_options(cls, **options: Any) -> Any: ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build_extension(self, ext: Extension) -> None: ...
    def run(self) -> None: ...
    use_ninja: Any
    generate_stubs: Any
class CMakeExtension(Extension):
    def __init__(self, name: str, sourcedir: str = '') -> None: ...
    sourcedir: str
class CMakeBuild(build_ext):
    def build_extension(self, ext: CMakeExtension) -> None: ...
    def run(self) -> None: ...
