"""Sends commands to the session, and animates its replies."""
