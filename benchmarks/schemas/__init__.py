"""Grammars on schemas that others wrote."""
