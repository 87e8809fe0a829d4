"""Turns mouse and keyboard events into commands."""
