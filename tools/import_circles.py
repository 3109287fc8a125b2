"""Fails if the source files of a Rust crate import each other in a circle.

A name counts as an import of the file that defines it, so a `pub use` in between hides nothing.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ModulePath = tuple[str, ...]

ROOT = Path(__file__).resolve().parent.parent
CRATES = ["bff", "deploy/*", "libs/*", "proto", "services/*"]
COMMENT_OR_STRING = re.compile(r"""//[^\n]*|'\\?"'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
INLINE_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)
USE = re.compile(r"(?P<public>pub(?:\(\w+\))? )?\buse (?P<tree>[^;]+);")
INNERMOST_GROUP = re.compile(r"(?P<prefix>[\w:]*)\{(?P<members>[^{}]*)\}")
QUALIFIED_NAME = re.compile(r"\b\w+(?:::\w+)+")


@dataclass
class Module:
    file: Path
    imports: list[ModulePath] = field(default_factory=list)
    exports: dict[str, ModulePath] = field(default_factory=dict)


def expand_group(group: re.Match[str]) -> str:
    """`a::{b,c}` gives `a::b,a::c`."""
    return ",".join(group["prefix"] + member for member in group["members"].split(",") if member)


def paths_of(tree: str) -> list[ModulePath]:
    """`a::{b, c::d}` gives `a::b` and `a::c::d`."""
    flat = re.sub(r" as \w+|\s", "", tree)
    while "{" in flat:
        flat = INNERMOST_GROUP.sub(expand_group, flat)
    return [tuple(path.split("::")) for path in flat.split(",") if path]


def read_module(file: Path) -> Module:
    code = INLINE_TESTS.sub("", COMMENT_OR_STRING.sub("", file.read_text()))
    module = Module(file)
    for statement in USE.finditer(code):
        paths = paths_of(statement["tree"])
        if statement["public"]:
            module.exports.update({path[-1]: path for path in paths})
        else:
            module.imports.extend(paths)
    module.imports.extend(tuple(name.split("::")) for name in QUALIFIED_NAME.findall(USE.sub("", code)))
    return module


def read_crate(source: Path) -> dict[ModulePath, Module]:
    modules: dict[ModulePath, Module] = {}
    for file in sorted(source.rglob("*.rs")):
        path = file.relative_to(source).with_suffix("").parts
        is_binary = path[0] == "bin" or (path == ("main",) and (source / "lib.rs").exists())
        if not is_binary:
            is_folder_module = path[-1] in ("mod", "lib", "main")
            modules[path[:-1] if is_folder_module else path] = read_module(file)
    return modules


def defining_module(modules: dict[ModulePath, Module], start: ModulePath, path: ModulePath) -> ModulePath:
    current = start
    for segment in path:
        if segment == "crate":
            current = ()
        elif segment == "super":
            current = current[:-1]
        elif (*current, segment) in modules:
            current = (*current, segment)
        elif current != start and segment in modules[current].exports:
            return defining_module(modules, current, modules[current].exports[segment])
        elif segment != "self":
            break
    return current


def circles(modules: dict[ModulePath, Module]) -> Iterator[list[Path]]:
    graph = {
        name: {defining_module(modules, name, path) for path in module.imports} - {name}
        for name, module in modules.items()
    }
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle: list[ModulePath] = error.args[1][::-1]
            yield [modules[name].file for name in circle]
            # Without one of its imports, so that the next round finds another circle.
            graph[circle[0]].remove(circle[1])
        else:
            return


def main() -> int:
    sources = [source for crate in CRATES for source in sorted(ROOT.glob(f"{crate}/src"))]
    found = [circle for source in sources for circle in circles(read_crate(source))]
    for circle in found:
        print(" -> ".join(str(file.relative_to(ROOT)) for file in circle), file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
