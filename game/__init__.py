"""Bulls and Cows: the Python that runs in the browser."""
