"""Gradient descent that you can touch, and whose every number you can check."""

import sys

__version__ = "0.1.0"

# Said here, since an older Python cannot even parse the other modules.
if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit("gdviz needs Python 3.15 or later, and this is Python " + sys.version.split()[0] + ".")
