"""Checks `fulcrum schema` with a JSON Schema validator that is not ours. Arguments: the program, a folder of levels."""

import json
import pathlib
import subprocess
import sys

import jsonschema
import yaml

program, folder = sys.argv[1:]
frozen = pathlib.Path(__file__).parent.parent


def check(flags, paths, sample, mistakes):
    """The schema accepts the files and the sample, and refuses the sample with any one of the mistakes."""
    schema = json.loads(subprocess.run([program, "schema", *flags], check=True, capture_output=True).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    assert paths, f"no files were found for {schema['title']}"
    for path in paths:
        for error in validator.iter_errors(yaml.safe_load(path.read_text(encoding="utf-8"))):
            sys.exit(f"{path}: {list(error.path)}: {error.message}")
    validator.validate(sample)
    for mistake in mistakes:
        if validator.is_valid(sample | yaml.safe_load(mistake)):
            sys.exit(f"the schema of a {schema['title']} accepts {mistake}")


def files(pattern):
    return [path for root in (pathlib.Path(folder), frozen) for path in root.rglob(pattern)]


ENTITY_MISTAKES = [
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
PROJECT_MISTAKES = [
    "level: [a.yaml]",
    "levels: a.yaml",
    "music: [a.ogg]",
    "defaults: {crat: {mass: 1}}",
    "defaults: {crate: {mass: -1}}",
    "defaults: {crate: {at: [0, 0]}}",
    "defaults: {valve: {from: tank}}",
    "variables: {keys: many}",
]
RUN_MISTAKES = [
    "rate: 5",
    "rate: 60.5",
    "duration: -1",
    "inputs: [{jump: true}]",
    "inputs: [{time: 0, jmup: true}]",
    "inputs: [{time: 0, move: [1, 0, 0]}]",
    "set: [{time: 0, mass: 3}]",
    "expect: [{signal: exit, by: 1}]",
    "expect: [{signal: exit.reached}]",
    "expect: [{signal: exit.reached, by: 1, never: true}]",
]

levels = [path for path in pathlib.Path(folder).rglob("*.yaml") if "entities:" in path.read_text(encoding="utf-8")]
check([], levels, {"fulcrum": 1}, [f"entities: {{one: {entity}}}" for entity in ENTITY_MISTAKES])
check(["--project"], files("project.yaml"), {"fulcrum": 1, "music": "a.ogg"}, PROJECT_MISTAKES)
check(["--run"], files("*.run.yaml"), {"fulcrum": 1, "level": "a.yaml", "duration": 1}, RUN_MISTAKES)
