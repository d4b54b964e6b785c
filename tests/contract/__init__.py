"""What a call means. The same tests run on every engine: `pytest --engine NAME`."""
