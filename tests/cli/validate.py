"""Holds YAML files to a JSON Schema: validate.py SCHEMA FILE..."""
import json
import sys

import jsonschema
import yaml

with open(sys.argv[1], encoding="utf-8") as schema_file:
    schema = json.load(schema_file)
jsonschema.Draft7Validator.check_schema(schema)
for path in sys.argv[2:]:
    with open(path, encoding="utf-8") as document:
        error = jsonschema.exceptions.best_match(jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(document)))
    if error:
        sys.exit(f"{path}: {list(error.absolute_path)}: {error.message[:300]}")
