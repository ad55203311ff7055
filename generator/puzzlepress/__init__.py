"""Puzzlepress turns YAML into a static site of word games."""
