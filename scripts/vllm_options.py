"""Write `sdk.VllmOptions` from the `EngineArgs` in typings/vllm.

python scripts/vllm_options.py            rewrite sdk/_types/vllm_options.py
python scripts/vllm_options.py --check    change nothing, and fail if it is stale
"""

import ast
import functools
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from sdk._engines.vllm.option_rules import refusal  # noqa: E402  (from this checkout)

TARGET = ROOT / "sdk/_types/vllm_options.py"
WIDTH = 100

# The SDK's own limits, where they are narrower than upstream's types.
NARROWED = {
    "tensor_parallel_size": "Count",
    "pipeline_parallel_size": "Count",
    "distributed_executor_backend": 'Literal["mp", "ray", "uni"]',
    "gpu_memory_utilization": "Share",
    "kv_cache_memory_bytes": "Bytes",
    "quantization": "Text",
    "max_num_seqs": "Count",
    "max_num_batched_tokens": "Count",
}
DESCRIBED = {
    "tensor_parallel_size": "How many GPUs each layer is sharded across.",
    "pipeline_parallel_size": "How many pipeline stages the layers are divided into.",
    "enable_expert_parallel": "Distribute whole experts of an MoE layer, instead of sharding each.",
    "distributed_executor_backend": 'Run vLLM\'s workers as processes (`"mp"`), on Ray (`"ray"`) '
    'or in one process (`"uni"`).',
    "gpu_memory_utilization": "The share of each GPU's memory that vLLM may use, in (0, 1].",
    "kv_cache_memory_bytes": "The KV cache's size on each GPU, in place of one from that share.",
    "kv_cache_dtype": 'The KV cache\'s type, such as `"fp8"`.',
    "quantization": 'The quantisation method, such as `"awq"` or `"fp8"`.',
    "enforce_eager": "Run without compiling or CUDA graphs.",
    "enable_prefix_caching": "Reuse the KV cache of prompts that begin alike.",
    "max_num_seqs": "The most sequences that the scheduler puts in one step.",
    "max_num_batched_tokens": "The most tokens that it puts in one step.",
    "speculative_config": 'Speculative decoding, such as `{"method": "ngram", '
    '"num_speculative_tokens": 4}`.',
    "hf_overrides": "Values to use in place of those in the model's config.json.",
}
TEMPLATE = '''\
"""Written by scripts/vllm_options.py from typings/vllm. Do not edit."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, TypedDict

from sdk._types.options import Bytes, Count, Share, Text


# fmt: off
class VllmOptions(TypedDict, total=False):
    """`load`'s options for vLLM: arguments of its `EngineArgs`, which change with upstream.

    Values are plain data: a dict stands for one of vLLM's config classes, and a name for a member
    of an enum. The most used are described below, and vLLM's manual describes the others:
{others}.

    Attributes:
{described}
    """

{fields}
# fmt: on
'''
FIELDS = "Mapping[str, object]"
CONTAINERS = {"list": "Sequence", "set": "Collection", "dict": "Mapping"}


@functools.cache
def statements(module: str) -> list[ast.stmt]:
    path = ROOT.joinpath("typings", *module.split("."))
    stub = path / "__init__.pyi" if path.is_dir() else path.with_suffix(".pyi")
    return ast.parse(stub.read_text()).body


def definition(name: str, module: str) -> tuple[ast.expr | ast.ClassDef, str]:
    """The class or the alias's value behind a name, and the module that it is in."""
    for node in statements(module):
        match node:
            case ast.ClassDef() if node.name == name:
                return node, module
            case (
                ast.AnnAssign(target=ast.Name(id=target), value=ast.expr() as value)
                | ast.Assign(targets=[ast.Name(id=target)], value=value)
            ) if target == name:
                return value, module
            case ast.ImportFrom(module=str(source), level=0):
                for alias in node.names:
                    if (alias.asname or alias.name) == name:
                        return definition(alias.name, source)
    raise LookupError(f"typings/ has no {name} in {module}")


def plain_types(node: ast.expr | ast.ClassDef, module: str) -> list[str]:
    """The members of a type that can be sent to the worker. Classes and functions cannot."""
    match node:
        case ast.BinOp(op=ast.BitOr()):
            return plain_types(node.left, module) + plain_types(node.right, module)
        case ast.Constant(value=None):
            return ["None"]
        case ast.Constant(value=value):  # Inside a `Literal`.
            return [f'"{value}"' if isinstance(value, str) else f"Literal[{value!r}]"]
        case ast.Name(id="bool" | "int" | "float" | "str" as name):
            return [name]
        case ast.Name(id="Any"):
            return ["object"]
        case ast.Name(id=name):
            return plain_types(*definition(name, module))
        case ast.Attribute(attr="dtype") | ast.Subscript(value=ast.Name(id="type" | "Callable")):
            return []
        case ast.Subscript(value=ast.Name(id=name), slice=inner):
            items = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            arguments = [plain_types(item, module) for item in items]
            if name == "dict" and arguments == [["object"], ["object"]]:
                return [FIELDS]
            if name == "Literal":
                return [member for argument in arguments for member in argument]
            return [f"{CONTAINERS[name]}[{', '.join(map(union, arguments))}]"]
        case ast.ClassDef(bases=bases, body=body):
            ancestry = " ".join(map(ast.unparse, bases))
            if "IntEnum" in ancestry:
                return ["int"]
            if "Enum" in ancestry:
                return [f'"{ast.unparse(s.targets[0])}"' for s in body if isinstance(s, ast.Assign)]
            return [FIELDS]
    raise NotImplementedError(f"no plain form is known for {ast.unparse(node)} in {module}")


def union(members: list[str]) -> str:
    """Quoted members are the choices of one `Literal`."""
    unique = list(dict.fromkeys(members))
    choices = [m.removeprefix("Literal[").removesuffix("]") for m in unique if is_choice(m)]
    others = sorted((m for m in unique if not is_choice(m)), key=lambda m: m == "None")
    return " | ".join(([f"Literal[{', '.join(choices)}]"] if choices else []) + others)


def is_choice(member: str) -> bool:
    return member.startswith(('"', "Literal["))


def options() -> dict[str, str]:
    arguments, module = definition("EngineArgs", "vllm.engine.arg_utils")
    assert isinstance(arguments, ast.ClassDef)
    found = {}
    for node in arguments.body:
        if isinstance(node, ast.AnnAssign) and not refusal(name := ast.unparse(node.target)):
            members = plain_types(node.annotation, module)
            if name in NARROWED:
                members = [NARROWED[name], *(m for m in members if m == "None")]
            if set(members) <= {"None"}:
                raise NotImplementedError(f"{name} cannot be sent to the worker; refuse it")
            found[name] = union(members)
    if gone := (NARROWED | DESCRIBED).keys() - found.keys():
        raise LookupError(f"EngineArgs no longer has {sorted(gone)}")
    return found


def wrapped(text: str, first: int, rest: int) -> str:
    return textwrap.fill(
        text,
        WIDTH - 1,
        initial_indent=" " * first,
        subsequent_indent=" " * rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def field(name: str, hint: str) -> str:
    line = f"    {name}: {hint}"
    return line if len(line) <= WIDTH else f"    {name}: (\n{wrapped(hint, 8, 8)}\n    )"


def source() -> str:
    found = options()
    return TEMPLATE.format(
        others=wrapped(", ".join(f"`{name}`" for name in found if name not in DESCRIBED), 4, 4),
        described="\n".join(wrapped(f"{name}: {text}", 8, 12) for name, text in DESCRIBED.items()),
        fields="\n".join(field(name, hint) for name, hint in found.items()),
    )


def main() -> None:
    match sys.argv[1:]:
        case []:
            TARGET.write_text(source())
        case ["--check"]:
            if TARGET.read_text() != source():
                sys.exit(f"{TARGET.relative_to(ROOT)} is stale; run scripts/vllm_options.py")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
