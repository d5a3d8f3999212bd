"""The mechanic language: text → tokens → a tree → a checked program and its plan."""
