"""Which rounds there are: modes, dealing, links, records and statistics."""
