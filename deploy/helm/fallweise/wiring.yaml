# What the code of each process needs. Addresses, Services, network policies and migration jobs follow from it.
#   calls:   the processes that it calls, and on which of their ports
#   traits:  grpc (a service), rust (keys, metrics, traces), database, objects, publicUrl, speech, models, public (the way in)
ports: { main: 8080, private: 8081, metrics: 9090 }
processes:
  bff:
    calls: { identity: main, exercises: main, analyzer: main, statistics: main, billing: main, web: main }
    traits: [rust, publicUrl, public]
  web:
    calls: { bff: private }
    traits: [publicUrl]
  identity:
    calls: { exercises: main, statistics: main, billing: main }
    traits: [grpc, rust, database, objects, publicUrl]
  exercises:
    calls: { analyzer: main, statistics: main, billing: main }
    traits: [grpc, rust, database, objects, speech]
  analyzer:
    calls: {}
    traits: [grpc, rust, models]
  statistics:
    calls: {}
    traits: [grpc, rust, database]
  billing:
    calls: {}
    traits: [grpc, rust, database, publicUrl]
