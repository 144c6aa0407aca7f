"""Scripts that run inside Pyodide, under Node, so that the host needs no Python of its version."""
