"""Explains what the rows prove, one named technique at a time, as a person would."""
