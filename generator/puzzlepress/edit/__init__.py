"""Changes editors' files, keeping their comments and layout. Edits go from text to text."""
