"""The editors' desk at /studio/: a thin caller of the checker, the schedule and `edit`."""
