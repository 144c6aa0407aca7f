"""Scripts that run inside Pyodide. The build runs it under Node, so needs no such Python itself."""
