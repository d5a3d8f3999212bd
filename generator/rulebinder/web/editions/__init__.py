"""What editions bring to a site: what changed, and pinned citations."""
