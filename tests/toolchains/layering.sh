#!/usr/bin/env bash
# Fails on an #include that the module dependencies in CMakeLists.txt do not allow, and on SDL outside `platform`.
# Usage: layering.sh [CHECKOUT]
set -euo pipefail
cd "${1:-$(dirname "$0")/../..}"

# The modules that each module may include. Each is declared after its dependencies, so one pass finds them all.
declare -A allowed
while read -r module targets; do
    allowed[$module]=" $module "
    for target in $targets; do allowed[$module]+=${allowed[${target#tankcity_}]:-}; done
done < <(sed -nE 's/^tankcity_add_module\((.*)\)$/\1/p' CMakeLists.txt)

status=0
while IFS=: read -r file line directive; do
    [[ $file =~ ^(src|include/tankcity)/([^/]+) ]]
    module=${BASH_REMATCH[2]}
    if [[ $directive =~ [\"\<]tankcity/([^/]+)/ ]]; then
        [[ ${allowed[$module]:-} == *" ${BASH_REMATCH[1]} "* ]] && continue
    elif [[ $module == platform && $directive != *../* ]]; then
        continue
    fi
    echo "$file:$line: error: module '$module' may not have $directive" >&2
    status=1
done < <(grep -rnE '^ *# *include *["<](tankcity/|SDL|.*\.\./)' src include)
exit $status
