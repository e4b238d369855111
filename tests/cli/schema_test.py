"""Checks `fulcrum schema` with a JSON Schema validator that is not ours. Arguments: the program, a folder of levels."""

import json
import pathlib
import subprocess
import sys

import jsonschema
import yaml

program, folder = sys.argv[1:]
schema = json.loads(subprocess.run([program, "schema"], check=True, capture_output=True).stdout)
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)

levels = [path for path in pathlib.Path(folder).rglob("*.yaml") if not path.name.endswith((".run.yaml", "project.yaml"))]
documents = {path: yaml.safe_load(path.read_text(encoding="utf-8")) for path in levels}
documents = {path: document for path, document in documents.items() if "entities" in document}
assert documents, "no levels were found"
for path, document in documents.items():
    for error in validator.iter_errors(document):
        sys.exit(f"{path}: {list(error.path)}: {error.message}")

MISTAKES = [
    "{kind: crat}",
    "{at: [0, 0]}",
    "{kind: crate, mas: 3}",
    "{kind: crate, mass: -1}",
    "{kind: crate, at: [1]}",
    "{kind: block, shape: cube}",
    "{kind: gate, open: lever}",
    "{kind: player, abilities: [fly]}",
    "{kind: block, run_speed: 3}",
]
for entity in MISTAKES:
    if validator.is_valid({"fulcrum": 1, "entities": {"one": yaml.safe_load(entity)}}):
        sys.exit(f"the schema accepts {entity}")
