"""Asks mypy what upstream's unannotated variables are, and writes the answers into the stubs."""
