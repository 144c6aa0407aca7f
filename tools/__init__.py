"""Build steps, servers and benchmarks. None of it reaches the browser."""
