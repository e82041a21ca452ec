"""Fails if the manual's table of limits and safe defaults names a test that does not exist.

Usage: documented_tests.py SOURCE_DIR
"""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
sources = "".join(file.read_text(encoding="utf-8") for file in root.glob("tests/**/*.cpp"))
tests = [".".join(name) for name in re.findall(r"\bTEST(?:_[FP])?\((\w+),\s*(\w+)\)", sources)]
tables = (root / "docs/reliability.md").read_text(encoding="utf-8").partition("## Limits and safe defaults")[2]
named = re.findall(r"`([A-Z]\w+\.[A-Z]\w+)(…?)`", tables)
assert named

missing = [name for name, cut in named if not any(test.startswith(name) if cut else test == name for test in tests)]
sys.exit("\n".join(f"docs/reliability.md: there is no test {name}" for name in missing) or 0)
