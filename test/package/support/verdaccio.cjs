// Usage: node verdaccio.cjs CONFIG, in a project that has Verdaccio. Its own command cannot choose a free port.
const { runServer } = require(require.resolve('verdaccio', { paths: [process.cwd()] }));

runServer(process.argv[2]).then((server) => {
  server.listen(0, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}/`));
});
