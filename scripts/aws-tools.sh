#!/usr/bin/env bash
# Installs moto, cfn-lint and Node 24 for test/integration/, unless they are there.
set -euo pipefail
prefix=${LEXEMA_AWS_TOOLS:-$(cd "$(dirname "$0")/.." && pwd)/.cache/aws-tools}

if [[ -x $prefix/bin/moto_server && -x $prefix/bin/cfn-lint && -x $prefix/bin/node ]]; then exit; fi
if ! command -v micromamba >/dev/null; then
  echo 'The integration tests need micromamba to install moto. Install it and run this again.' >&2
  exit 1
fi
micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
  python=3.12 moto=5 cfn-lint=1 antlr4-python3-runtime jsonpath-ng nodejs=24
