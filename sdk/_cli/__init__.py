"""The `sdk` command. Answers go to stdout, and everything else to stderr."""

import io
import logging
import sys

import click

from sdk._cli.batch import batch
from sdk._cli.bench import bench
from sdk._cli.chat import chat
from sdk._cli.compare import compare
from sdk._cli.doctor import doctor
from sdk._cli.plan import plan
from sdk._cli.serve import serve
from sdk._display.terminal import inert
from sdk._types.errors import InvalidRequestError, SDKError
from sdk._version import __version__


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.name == "sdk":  # Not the engine's own log.
            click.echo(inert(record.getMessage()), err=True)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        log, notes = logging.getLogger("sdk"), _Notes(logging.WARNING)
        log.addHandler(notes)
        ctx.call_on_close(lambda: log.removeHandler(notes))
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A model can write any character, whatever the terminal's encoding has.
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except SDKError as error:
            click.echo(f"Error: {inert(str(error))}", err=True)
            ctx.exit(2 if isinstance(error, InvalidRequestError) else 1)
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(130)


@click.group(
    cls=_Commands,
    commands=[chat, batch, serve, bench, plan, compare, doctor],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="sdk")
def main() -> None:
    """Run a language model on vLLM, MLX, torch, llama.cpp or a server."""
