"""Where the save and the snapshots are kept. Only `local` and `crash_copy` need a browser."""
