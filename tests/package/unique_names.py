"""Fails if two files define a type of the same qualified name.

No compiler or linker need notice that, yet a program that holds both may run one's destructor on the other.
Usage: unique_names.py SOURCE_DIR
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

OPENING = re.compile(r"namespace ?([\w:]*) \{$")
DEFINITION = re.compile(r"(?:class|struct|enum class|enum) (\w+)(?: final)?(?: : [^;]*| \{.*)$")


def types_in(file: Path) -> Iterator[str]:
    """Relies on the format: what stands directly in a namespace is not indented."""
    namespaces: list[str] = []
    for line in file.read_text(encoding="utf-8").splitlines():
        if opening := OPENING.match(line):
            namespaces.append(opening[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif (definition := DEFINITION.match(line)) and all(namespaces):
            yield "::".join([*namespaces, definition[1]])


def main(root: Path) -> int:
    places = defaultdict(list)
    for folder in ("metrics", "widgets", "app"):
        for file in sorted([*(root / folder).rglob("*.h"), *(root / folder).rglob("*.cpp")]):
            for name in types_in(file):
                places[name].append(str(file.relative_to(root)))
    shared = {name: files for name, files in places.items() if len(files) > 1}
    for name, files in shared.items():
        print(f"{name} is defined in {' and '.join(files)}")
    return 1 if shared or not places else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
