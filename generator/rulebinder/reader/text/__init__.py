"""Rule text, with its values and links looked up across the compendium."""
