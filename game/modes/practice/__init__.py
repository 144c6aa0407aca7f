"""A turn from a review, played again. It records nothing."""
