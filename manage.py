#!/usr/bin/env python
"""Django's command line for a checkout. Installed, the same command is called `recreo`."""

from config.cli import main

if __name__ == "__main__":
    main()
