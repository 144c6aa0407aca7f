"""A puzzle whose rows are in its link."""
