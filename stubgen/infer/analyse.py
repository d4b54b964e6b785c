"""Runs mypy over upstream's source and reads its symbol tables."""

import gc
import multiprocessing
import os
from collections.abc import Collection, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from mypy import build, nodes, types
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.options import Options

from stubgen.errors import BuildError
from stubgen.infer.absent import fit_is_unknown
from stubgen.infer.facts import Facts, Scope, Symbol, reference
from stubgen.infer.render import Renderer
from stubgen.infer.trim import trimmed_source
from stubgen.infer.widen import Widener
from stubgen.stub import UNKNOWN_MODULE

# mypy adds these to named tuples and ordered dataclasses, without marking them as generated.
_SELF_TYPE_VARIABLES = {"_AT", "_DT", "_NT"}
_NAMED_TUPLE_MEMBERS = {"_field_defaults", "_field_types", "_fields", "_source"}


def analyse(root: Path, files: Mapping[str, Path], python: tuple[int, int]) -> Facts:
    """Infer the types in `files` (by module name), which lie under `root`.

    A child process does it: mypy retunes the garbage collector and keeps gigabytes alive.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(_analyse, root, dict(files), python).result()
        except (BrokenProcessPool, SystemExit) as error:
            raise BuildError(
                "mypy stopped while inferring types: it crashed or ran out of memory"
            ) from error


def _analyse(root: Path, files: dict[str, Path], python: tuple[int, int]) -> Facts:
    os.environ.pop("MYPYPATH", None)
    gc.disable()  # Python's syntax trees have no cycles. mypy turns it on again.
    facts = Facts()
    libraries: dict[str, list[str]] = {}
    for name in files:
        libraries.setdefault(name.partition(".")[0], []).append(name)
    result = _build(root, files, _options(python, libraries), facts.rejected)
    gc.freeze()  # Or the process would spend seconds on freeing mypy's trees, just to exit.
    for names in libraries.values():
        widener = Widener([result.files[name] for name in names], result.types)
        for name in names:
            _read_scope(facts, result.files, widener, name, "", result.files[name])
    return facts


def _build(
    root: Path, files: dict[str, Path], options: Options, rejected: dict[str, str]
) -> build.BuildResult:
    """One bad file stops mypy, so each that does is noted in `rejected` and replaced."""
    texts = {name: trimmed_source(path) for name, path in files.items()}
    while True:
        sources = [BuildSource(str(path), name, texts[name]) for name, path in files.items()]
        try:
            return build.build(sources, options, alt_lib_path=str(root))
        except CompileError as error:
            reason = error.messages[0] if error.messages else "no reason given"
            culprit = error.module_with_blocker
            if culprit is None or culprit not in files or culprit in rejected:
                raise BuildError(f"mypy cannot read the source: {reason}") from None
            rejected[culprit] = reason.partition("error: ")[2]
            texts[culprit] = UNKNOWN_MODULE


def _options(python: tuple[int, int], packages: Collection[str]) -> Options:
    options = Options()
    options.python_version = python
    options.platform = "linux"
    options.incremental = False
    options.cache_dir = os.devnull
    options.check_untyped_defs = True
    options.ignore_errors = True
    options.export_types = options.preserve_asts = True
    # In other packages, mypy may then skip every function body that defines no attribute.
    # Of the patterns with a star before their end, the last that matches wins.
    options.per_module_options = {"*.*": {"preserve_asts": False}}
    options.per_module_options |= {f"{name}.*.*": {"preserve_asts": True} for name in packages}
    return options


def _read_scope(
    facts: Facts,
    modules: Mapping[str, nodes.MypyFile],
    widener: Widener,
    module: str,
    qualname: str,
    holder: nodes.MypyFile | nodes.TypeInfo,
) -> None:
    owner = holder if isinstance(holder, nodes.TypeInfo) else None
    scope = facts.scopes[module, qualname] = (
        Scope() if owner is None else _class_scope(modules, owner)
    )
    for name, entry in holder.names.items():
        node = entry.node
        if node is None or not name.isidentifier() or _is_generated(name, entry, owner):
            continue
        if isinstance(node, nodes.MypyFile):
            symbol = Symbol("module", node.fullname)
        elif node.fullname != f"{holder.fullname}.{name}" or _is_failed_import(node):
            symbol = Symbol("imported", node.fullname)
        elif isinstance(node, nodes.Var):
            symbol = _variable(modules, owner, node, widener.type_of(node, module, owner))
            symbol.on_self = entry.implicit
        elif isinstance(node, nodes.FuncBase | nodes.Decorator):
            symbol = Symbol("function", node.fullname)
        else:
            symbol = Symbol("type", node.fullname)
            if isinstance(node, nodes.TypeInfo):
                inner = f"{qualname}.{name}".lstrip(".")
                _read_scope(facts, modules, widener, module, inner, node)
        scope.symbols[name] = symbol


def _is_generated(name: str, entry: nodes.SymbolTableNode, owner: nodes.TypeInfo | None) -> bool:
    if owner is None:
        return False
    return (
        entry.plugin_generated
        or (name in _SELF_TYPE_VARIABLES and isinstance(entry.node, nodes.TypeVarExpr))
        or (name in _NAMED_TUPLE_MEMBERS and owner.is_named_tuple)
    )


def _is_failed_import(node: nodes.SymbolNode) -> bool:
    type_ = types.get_proper_type(node.type) if isinstance(node, nodes.Var) else None
    return isinstance(type_, types.AnyType) and type_.missing_import_name == node.fullname


def _class_scope(modules: Mapping[str, nodes.MypyFile], info: nodes.TypeInfo) -> Scope:
    metaclasses = info.metaclass_type.type.mro if info.metaclass_type else []
    metaclass = None
    if info.is_abstract and not info.is_protocol and info.declared_metaclass is None:
        if info.metaclass_type is None:
            metaclass = reference("abc", "ABCMeta")
        elif info.metaclass_type.type.has_base("abc.ABCMeta"):
            metaclass = Renderer(modules, None).render(info.metaclass_type)
    return Scope(
        annotations_are_fields=info.is_named_tuple
        or not {"dataclass", "dataclass_tag", "attrs"}.isdisjoint(info.metadata)
        or any(base.dataclass_transform_spec for base in [*info.mro[1:], *metaclasses]),
        enum=info.is_enum,
        protocol=info.is_protocol,
        fit_is_unknown=fit_is_unknown(info),
        abstract_metaclass=metaclass,
    )


def _variable(
    modules: Mapping[str, nodes.MypyFile],
    owner: nodes.TypeInfo | None,
    variable: nodes.Var,
    widened: types.Type | None,
) -> Symbol:
    renderer = Renderer(modules, owner)
    annotation = renderer.render(widened)
    # Otherwise the stub may repeat the first value or its annotation, in the place of the type.
    as_first_written = widened is variable.type
    inherited = [base.names.get(variable.name) for base in owner.mro[1:]] if owner else []
    return Symbol(
        "variable",
        variable.fullname,
        annotation,
        class_variable=any(
            entry and isinstance(entry.node, nodes.Var) and entry.node.is_classvar
            for entry in inherited
        ),
        callable=isinstance(types.get_proper_type(widened), types.FunctionLike),
        needs_absent_package=renderer.met_absent_package and as_first_written,
    )
