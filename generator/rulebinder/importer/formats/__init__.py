"""Reads each kind of file that people keep rules in."""
