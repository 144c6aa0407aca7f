"""Where the save and the pictures are kept. Only `local` and `crash_copy` need a browser."""
