"""Generates installable stub packages from wheels. The interface is `python -m stubgen`."""
