using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    # The test writes each of its dates in place of DATE.
    worker = (modules = [(name = "worker", esModule = embed "bundled-worker.js")], compatibilityDate = "DATE"),
  )],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);
