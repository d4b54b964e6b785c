"""`sdk batch`."""

import click


@click.command()
def batch() -> None:
    raise NotImplementedError
