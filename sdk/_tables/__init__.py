"""Read and write files of rows."""
