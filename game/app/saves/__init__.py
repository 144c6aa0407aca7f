"""What is kept, how two copies merge, and how it is written down."""
