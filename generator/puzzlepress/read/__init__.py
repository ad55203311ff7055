"""Turns a content folder into the model, reporting what is malformed."""
