packages:
  - apps/*
  - packages/*
  - e2e
overrides:
  # The SDK accepts either major version, and 2 needs Node 22.
  "@hono/node-server": ^1.19.9
