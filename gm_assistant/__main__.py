"""`python -m gm_assistant`."""

import sys

from gm_assistant.cli import main

sys.exit(main())
