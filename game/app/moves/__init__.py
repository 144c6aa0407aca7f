"""A file for each thing that a player does. `table.py` says which applies when."""
