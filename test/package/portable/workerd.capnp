using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    # At this date, and with no flags, a worker has none of Node's APIs.
    worker = (modules = [(name = "worker", esModule = embed "bundled-worker.js")], compatibilityDate = "2025-01-01"),
  )],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);
