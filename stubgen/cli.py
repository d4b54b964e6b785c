"""The command line. Results go to stdout; progress, warnings and errors go to stderr."""

import sys
from pathlib import Path

import click
from tqdm import tqdm

from stubgen.errors import BuildError

_EXTRA = {"mypy", "packaging"}


@click.group()
def main() -> None:
    """Generate type stubs for Python libraries, without installing or running them."""


@main.command()
@click.argument("requirements", metavar="REQUIREMENT...", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that gets one pip-installable folder for each library.",
)
def build(requirements: tuple[str, ...], out: Path) -> None:
    """Build stubs for each REQUIREMENT, such as vllm==0.35.0, or for a .whl file.

    Name a library together with those that it uses (vllm with torch): its attributes get their
    types from them.
    """
    try:
        from stubgen import pipeline
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        raise click.ClickException(
            f"{error.name} is not installed; install this project with its `stubgen` extra"
        ) from error
    try:
        folders = pipeline.build(requirements, out, lambda line: tqdm.write(line, sys.stderr))
    except (BuildError, OSError) as error:
        raise click.ClickException(str(error)) from error
    for folder in folders:
        click.echo(folder)
