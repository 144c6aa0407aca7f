"""How a save is written, read, merged and backed up. It is handed the list of modes."""
