#!/bin/sh
# Stands in for `rustc -vV`: a link to this file is named as the version to give.
basename "$0"
