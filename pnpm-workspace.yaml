packages:
  - packages/*
  - packages/internal/*
  - apps/*
  - examples

# esbuild's binary comes as an optional package, so no install script has to run.
allowBuilds:
  esbuild: false
