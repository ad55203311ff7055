"""Turns checked content and its calendars into the bytes of a site."""
