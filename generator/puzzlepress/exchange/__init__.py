"""Levels from and to spreadsheets, JSON and TypeScript."""
