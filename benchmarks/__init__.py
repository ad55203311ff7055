"""Times Puzzlepress beside its peers. Run it with `python3 run.py bench`."""
