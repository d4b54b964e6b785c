"""Chat formats, on the templates that the models' makers wrote."""
