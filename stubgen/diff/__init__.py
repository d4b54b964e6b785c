"""Compares two releases of a library, by syntax alone: all of it, or what some code uses."""
