packages:
  - packages/*
  - apps/*
  - examples
  - bench
  - checks
  - eval
  - conformance

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
engineStrict: true

allowBuilds:
  esbuild: false
