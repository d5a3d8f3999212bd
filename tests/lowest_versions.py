"""Prints a pip constraint for the lowest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
    for requirement in project["dependencies"]:
        name, lowest = re.match(r"([\w.-]+)[^>=]*[>=]=([^,;]+)", requirement).groups()
        print(f"{name}=={lowest}")
