"""`sdk plan`."""

import json
import typing

import click
import msgspec

import sdk
from sdk._plan.hardware import CARDS
from sdk._types.options import DType


@click.command()
@click.argument("model")
@click.option(
    "--gpu",
    required=True,
    help=f"One of {', '.join(CARDS)}; a GPU's memory, as in 48GB; or a Mac's, as in mac-36GB.",
)
@click.option("--gpus", type=int, default=1, show_default=True, help="How many of them.")
@click.option(
    "--context-length",
    type=int,
    help="Tokens of prompt and answer together.  [default: as much of the model's own as fits]",
)
@click.option("--dtype", type=click.Choice(typing.get_args(DType)), default="auto")
@click.option("--kv-cache-dtype", type=click.Choice(["auto", "fp8"]), default="auto")
@click.option(
    "--gpu-memory-utilization",
    type=float,
    help="The share of the memory to use.  [default: 1 on vLLM, 0.92 on llama.cpp, 0.75 on a Mac]",
)
@click.option("--revision", help="A branch, tag or commit, for a model on the hub.")
@click.option("--json", "as_json", is_flag=True, help="Print the plan as JSON.")
def plan(model: str, as_json: bool, **flags: typing.Any) -> None:
    """Tell whether MODEL fits some GPUs, without its weights.

    MODEL is a hub name, a folder or a GGUF file. The exit status is 1 if it does not fit, or if
    that cannot be told.
    """
    made = sdk.plan(model, **flags)
    click.echo(json.dumps(msgspec.to_builtins(made), indent=2) if as_json else str(made))
    click.get_current_context().exit(0 if made.fits else 1)
