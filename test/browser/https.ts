import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";

/** A certificate for this machine's own names. Gives its path, and a function that starts a server with it. */
export function newCertificate(folder) {
  const [keyPath, path] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const options =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", [...options.split(" "), "-keyout", keyPath, "-out", path], { stdio: "ignore" });
  async function serve(handle, port = 0) {
    const server = createServer({ key: readFileSync(keyPath), cert: readFileSync(path) }, handle);
    await once(server.listen(port, "127.0.0.1"), "listening");
    function stop() {
      server.closeAllConnections();
      server.close();
    }
    return { port: server.address().port, stop };
  }
  return { path, serve };
}

/** What a reverse proxy does. `from` gives the target's origin and the address to report. */
export function proxyTo(from) {
  return (request, response) => {
    const { origin, address } = from();
    const headers = { ...request.headers, "x-forwarded-for": address };
    const onward = forward(origin + request.url, { method: request.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  };
}
