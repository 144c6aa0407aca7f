"""The only code that touches the page, its storage and its clock."""
