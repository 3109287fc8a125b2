"""Writes the API reference as Markdown, from the JSON image that `buf build` prints."""

import json
import sys
from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]
# Where a declaration is in its file, as field numbers of descriptor.proto and indices in turn.
SourcePath = tuple[int, ...]
Comments = dict[SourcePath, str]

# Field numbers in descriptor.proto, which address comments.
MESSAGES = 4
ENUMS = 5
SERVICES = 6
MEMBERS = 2
NESTED_MESSAGES = 3
NESTED_ENUMS = 4

INTRODUCTION = """# API

`./fallweise generate` writes this page from `proto/`. Browsers and other clients speak grpc-web to the BFF and keep its
cookie; packages named `internal` are for services only. A request has at most 1 MiB, unless it takes a file. An error
is a gRPC code with a reason from `ErrorReason`. Messages without fields are left out.

```sh
web/node_modules/.bin/buf curl --schema . --protocol grpcweb --data '{"text": "Ich helfe dem Mann."}' \\
  http://localhost:8080/fallweise.analyzer.v1.AnalyzerService/AnalyzeText
```"""


def comments_of(file: Node) -> Comments:
    comments: Comments = {}
    for location in file["sourceCodeInfo"]["location"]:
        words = location.get("leadingComments", "").split()
        comments[tuple(location.get("path", []))] = " ".join(words)
    return comments


def escaped(text: str) -> str:
    return text.replace("*", "\\*").replace("<", "&lt;")


def item(head: str, comment: str | None) -> str:
    return f"- {head}: {escaped(comment)}" if comment else f"- {head}"


def section(name: str, comment: str | None, items: list[str]) -> Iterator[str]:
    if items:
        yield "\n\n".join(filter(None, [f"### {name}", escaped(comment or ""), "\n".join(items)]))


def service(node: Node, path: SourcePath, comments: Comments) -> Iterator[str]:
    items = []
    for index, method in enumerate(node["method"]):
        access = method["options"]["[fallweise.common.v1.access]"]
        callers = [name for name in access if name != "services"] + access.get("services", [])
        stream = "; a stream" if method.get("serverStreaming") else ""
        items.append(item(f"`{method['name']}` ({', '.join(callers)}{stream})", comments.get((*path, MEMBERS, index))))
    yield from section(node["name"], comments.get(path), items)


def enum(node: Node, prefix: str, path: SourcePath, comments: Comments) -> Iterator[str]:
    items = [
        item(f"`{value['name']}`", comments.get((*path, MEMBERS, index)))
        for index, value in enumerate(node["value"])
        if index > 0  # The first value is UNSPECIFIED.
    ]
    yield from section(prefix + node["name"], comments.get(path), items)


def type_of(field: Node) -> str:
    declared_name = field.get("typeName", "").rsplit(".", 1)[-1]
    name = declared_name or field["type"].removeprefix("TYPE_").lower()
    return f"list of {name}" if field["label"] == "LABEL_REPEATED" else name


def message(node: Node, prefix: str, path: SourcePath, comments: Comments) -> Iterator[str]:
    items = []
    for index, field in enumerate(node.get("field", [])):
        items.append(item(f"`{field['name']}` ({type_of(field)})", comments.get((*path, MEMBERS, index))))
    name = prefix + node["name"]
    yield from section(name, comments.get(path), items)
    for index, nested in enumerate(node.get("nestedType", [])):
        yield from message(nested, f"{name}.", (*path, NESTED_MESSAGES, index), comments)
    for index, nested in enumerate(node.get("enumType", [])):
        yield from enum(nested, f"{name}.", (*path, NESTED_ENUMS, index), comments)


def reference(image: Node) -> Iterator[str]:
    yield INTRODUCTION
    public_first = sorted(image["file"], key=lambda file: ("internal" in file["name"], file["name"]))
    for file in public_first:
        if file["name"].startswith("fallweise/"):
            comments = comments_of(file)
            yield f"## {file['name']}"
            for index, node in enumerate(file.get("service", [])):
                yield from service(node, (SERVICES, index), comments)
            for index, node in enumerate(file.get("messageType", [])):
                yield from message(node, "", (MESSAGES, index), comments)
            for index, node in enumerate(file.get("enumType", [])):
                yield from enum(node, "", (ENUMS, index), comments)


if __name__ == "__main__":
    page = "\n\n".join(reference(json.load(sys.stdin.buffer))) + "\n"
    sys.stdout.buffer.write(page.encode())
