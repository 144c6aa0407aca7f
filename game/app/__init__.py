"""What the page shows and keeps, as values, and how each action changes them."""
