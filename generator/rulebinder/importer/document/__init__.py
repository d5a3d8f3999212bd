"""What every kind of file is read into."""
