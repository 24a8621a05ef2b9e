/** A static file server for this machine alone. */
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on `port`, or on any free one if that is taken.
 * @param {string} folder @param {number} port */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true }));
  /** @param {number} wanted */
  const listen = (wanted) => once(server.listen(wanted, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/` };
}
