"""`python -m rulebinder`, for where the `rulebinder` command is not on the PATH."""

from rulebinder.cli import main

if __name__ == "__main__":
    main()
