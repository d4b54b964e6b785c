# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import cast
_any_value: Any
import ast
import importlib.util
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, Callable, TypeAlias
from triton.tools.triton_to_gluon_translator.ordered_set import ordered_set
from triton.tools.triton_to_gluon_translator.scoped_dict import scoped_dict
from triton.tools.triton_to_gluon_translator.target import TranslatorTarget
logger: Logger
@dataclass
class GlobalVariable:
    name: str
    value: Any
    module: ModuleType
@dataclass
class GlobalValue:
    value: GlobalVariable | BuiltinFunctionType | FunctionType | type
    original_value: Any
    @staticmethod
    def wrap(
        value: Any,
        name: str,
        resolve_definition: Callable[[], tuple[str, ModuleType]],
    ) -> GlobalValue: ...
    @property
    def name(self) -> str: ...
    @property
    def module(self) -> ModuleType: ...
    @property
    def id(self) -> int: ...
    def get_contextual_defs(self) -> dict[str, Any]: ...
    def parse_ast(self) -> ast.AST: ...
    def mangle_source(self, source: str, mangled_name: str) -> str: ...
FilterFn = Callable[[ModuleType | GlobalValue], bool]
DecoratorMatcher: TypeAlias = Callable[[scoped_dict[str, Any], ModuleType, ast.expr], bool]
AnnotationRewriter: TypeAlias = Callable[[scoped_dict[str, Any], ModuleType, ast.Subscript], ast.expr | None]
@dataclass
class RewriteSpec:
    ignored_decorator_matchers: Sequence[DecoratorMatcher] = field(default_factory=tuple)
    annotation_rewriters: Sequence[AnnotationRewriter] = field(default_factory=tuple)
def get_assign_target(stmt: ast.Assign | ast.AnnAssign) -> ast.Name | None: ...
def resolve_module_alias(stmt: ast.ImportFrom, cur_module: ModuleType) -> ModuleType: ...
def bind_import_aliases(
    context: scoped_dict[str, Any],
    aliases: list[ast.alias],
    get_binding: Callable[[ast.alias], tuple[str, Any] | None],
) -> bool: ...
def get_import_from_binding(module: ModuleType, alias: ast.alias) -> tuple[str, Any] | None: ...
def get_import_binding(alias: ast.alias) -> tuple[str, ModuleType]: ...
def bind_import_from_stmt(
    context: scoped_dict[str, Any],
    cur_module: ModuleType,
    stmt: ast.ImportFrom,
) -> bool: ...
def bind_import_stmt(context: scoped_dict[str, Any], stmt: ast.Import) -> bool: ...
def resolve_name_ref(
    name: str,
    cur_module: ModuleType,
    filter: FilterFn,
) -> tuple[str, ModuleType]: ...
def find_module(context: scoped_dict[str, Any], node: ast.AST) -> ModuleType | None: ...
def get_reference(
    context: scoped_dict[str, Any],
    cur_module: ModuleType,
    node: ast.AST,
) -> tuple[Any, ModuleType, str] | None: ...
def is_ignored_decorator(
    context: scoped_dict[str, Any],
    cur_module: ModuleType,
    decorator: ast.expr,
    rewrite_spec: RewriteSpec,
) -> bool: ...
@dataclass
class Reference:
    value: GlobalValue
    module: ModuleType
    edges: ordered_set[int] | None = None
    mangled_name: str | None = None
@dataclass(frozen=True)
class LocalMarker: ...
@dataclass
class ReferenceScanner(ast.NodeVisitor):
    cur_module: ModuleType
    context: scoped_dict[str, Any]
    references: OrderedDict[int, Reference]
    queue: list[GlobalValue]
    value_remap: dict[int, GlobalValue]
    filter: FilterFn
    rewrite_spec: RewriteSpec = field(default_factory=RewriteSpec)
    edges: ordered_set[int] = field(default_factory=_any_value)
    def process_reference(
        self,
        node: ast.Name | ast.Attribute,
        name: str,
        value: Any,
        rel_module: ModuleType,
    ) -> None: ...
    def visit_Name(self, node: ast.Name) -> None: ...
    def visit_Attribute(self, node: ast.Attribute) -> None: ...
    def visit_FunctionDef(self, node: ast.FunctionDef) -> None: ...
    def visit_Assign(self, node: ast.Assign) -> None: ...
    def visit_AnnAssign(self, node: ast.AnnAssign) -> None: ...
    def visit_ImportFrom(self, node: ast.ImportFrom) -> None: ...
    def visit_Import(self, node: ast.Import) -> None: ...
def match_regex(path: str) -> bool: ...
def get_base_value(path: str) -> GlobalValue: ...
def is_submodule(module: ModuleType, leaf_modules: list[str]) -> bool: ...
def mangle_name(name: str, module: ModuleType, reference_names: set[str]) -> str: ...
def parse_expr(expr_str: str) -> ast.expr: ...
RewriteFn = Callable[[GlobalValue, ordered_set[str]], ast.AST | None]
def sugar_rewrite(module: str, alias: str) -> RewriteFn: ...
def add_sugar_rewrites(rewrites: list[RewriteFn], translate_to_gluon: bool) -> None: ...
@dataclass
class ReferenceRewriter(ast.NodeTransformer):
    cur_module: ModuleType
    context: scoped_dict[str, Any]
    references: OrderedDict[int, Reference]
    imports: ordered_set[str]
    filter: FilterFn
    value_remap: dict[int, GlobalValue]
    rewrite_spec: RewriteSpec = field(default_factory=RewriteSpec)
    rewrites: list[RewriteFn] = field(default_factory=list)
    def process_reference(
        self,
        node: ast.Name | ast.Attribute,
        name: str,
        value: Any,
        rel_module: ModuleType,
    ) -> ast.AST: ...
    def get_reference(self, node: ast.AST) -> tuple[Any, ModuleType, str] | None: ...
    def visit_Name(self, node: ast.Name) -> ast.AST: ...
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST: ...
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST: ...
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST: ...
    def visit_Assign(self, node: ast.Assign) -> ast.AST: ...
    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST: ...
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None: ...
    def visit_Import(self, node: ast.Import) -> ast.AST | None: ...
@dataclass
class SliceRewriter(ReferenceRewriter):
    target: TranslatorTarget = field(kw_only=True)
    translate_to_gluon: bool = False
    inline_helpers: ordered_set[str] = field(default_factory=_any_value)
    cvt_context: list[bool] = field(default_factory=_any_value)
    def __post_init__(self) -> None: ...
    def emit_reference_impl(self, node: ast.AST) -> Any: ...
    def emit_reference(self, node: ast.AST) -> Any: ...
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST: ...
    def visit_Call(self, node: ast.Call) -> ast.AST: ...
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST: ...
    filter = cast(FilterFn, ...)
def is_stdlib_module(module: ModuleType) -> bool: ...
def find_references(
    base_values: list[GlobalValue],
    filter: FilterFn,
    value_remap: dict[int, GlobalValue],
    rewrite_spec: RewriteSpec | None = None,
) -> tuple[OrderedDict[int, Reference], dict[int, ordered_set[int]]]: ...
def mangle_reference_names(references: OrderedDict[int, Reference], filter: FilterFn) -> None: ...
def find_jit_functions(
    base_values: list[GlobalValue],
    filter: FilterFn,
    rewrite_spec: RewriteSpec | None = None,
) -> list[GlobalValue]: ...
def load_module_from_file(name: str, path: str | Path) -> ModuleType: ...
def slice_kernel(
    root_paths: list[str],
    leaf_modules: list[str],
    include_below: list[str] | None = None,
    leaf_paths: list[str] | None = None,
    translate_to_gluon: bool = False,
    rewrite_spec: RewriteSpec | None = None,
    *,
    target: TranslatorTarget,
) -> str: ...
def slice_kernel_from_trace(
    kernel_path: str,
    trace: list[dict[str, list[str]]],
    translate_to_gluon: bool,
    extra_modules: dict[str, str],
    rewrite_spec: RewriteSpec | None = None,
    *,
    target: TranslatorTarget,
) -> str: ...
def main(
    root_paths: list[str],
    leaf_modules: list[str],
    include_below: list[str] | None = None,
    leaf_paths: list[str] | None = None,
    translate_to_gluon: bool = False,
    output_path: str = '/tmp/reference.py',
    *,
    target: TranslatorTarget,
) -> None: ...
def _main_cli() -> None: ...
