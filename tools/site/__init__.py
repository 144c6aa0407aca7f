"""The steps that turn the sources into the static site."""
