packages:
  - packages/*
  - apps/*
  - bench
  - examples

updateNotifier: false
# Nothing here is compiled at install: esbuild comes built, and the other is an optional speed-up of the queue.
ignoredBuiltDependencies: [esbuild, msgpackr-extract]
# Rejects any indirect dependency that drops Node 20; the overrides hold back those that have.
engineStrict: true
overrides:
  knip>strip-json-comments: 5.0.3
  rolldown-plugin-dts>ast-kit: 2.2.0
  '@babel/types@8.0.0-rc.3>@babel/helper-string-parser': 8.0.0-rc.3
  '@babel/types@8.0.0-rc.3>@babel/helper-validator-identifier': 8.0.0-rc.3
  '@babel/parser@8.0.0-rc.3>@babel/types': 8.0.0-rc.3
  '@babel/generator@8.0.0-rc.3>@babel/types': 8.0.0-rc.3
  '@babel/generator@8.0.0-rc.3>@babel/parser': 8.0.0-rc.3
  # Metrics for a process manager that we do not use. Colyseus goes on without it.
  '@colyseus/core>@pm2/io': '-'
