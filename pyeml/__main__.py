"""`python -m pyeml` is the `pyeml` command."""

import sys

from pyeml.cli.main import main

sys.exit(main())
