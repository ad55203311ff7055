"""The local servers: `preview` for a built site, and `serve` for one that is being edited."""
