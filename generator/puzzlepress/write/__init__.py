"""Puts a finished site on the disk, whole or not at all."""
