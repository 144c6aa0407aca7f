"""Each view draws one part of the state, and only when that part has changed."""
