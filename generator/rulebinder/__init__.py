"""Rulebinder: tabletop rules as a reference site, exact odds and printable sheets."""
