// The few WebDriver calls that the tests need. The maintained clients want a newer Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #address;
  #session;

  /** Takes what tools/setup/webdrivers.ts gives. */
  constructor(setup) {
    this.setup = setup;
  }

  async start() {
    const [program, ...args] = this.setup.command;
    const port = await freePort();
    this.#address = `http://127.0.0.1:${port}`;
    // A process group of its own, so that the browser and its screen end with it.
    const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
    const hasEnded = () => (driver.exitCode ?? driver.signalCode) !== null;
    driver.unref();
    process.once("exit", () => hasEnded() || process.kill(-driver.pid));
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

    for (let tries = 0; !(await this.#call("GET", "status").catch(() => null)); tries++) {
      if (hasEnded() || tries > 600)
        throw new Error(`${this.setup.command.join(" ")} did not start`);
      await sleep(100);
    }
    const alwaysMatch = { ...this.setup.capabilities, timeouts: { script: 120_000 } };
    const { sessionId } = await this.#call("POST", "session", { capabilities: { alwaysMatch } });
    this.#session = `session/${sessionId}`;
    await this.#post("window/rect", { width: 1100, height: 860 });
  }

  async close() {
    if (this.#session) await this.#call("DELETE", this.#session);
  }

  goto(url) {
    return this.#post("url", { url });
  }

  /** Runs a function in the page, and waits for its promise. */
  evaluate(code, ...args) {
    return this.#post("execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** Selectors are matched inside the page's demo. */
  async waitFor(selector) {
    const found = await this.evaluate(async (selector) => {
      const root = document.querySelector("unlabeled-demo").shadowRoot;
      while (!root.querySelector(selector)) await new Promise((later) => setTimeout(later, 20));
      return root.querySelector(selector);
    }, selector);
    return found[ELEMENT];
  }

  async click(selector) {
    await this.#post(`element/${await this.waitFor(selector)}/click`);
  }

  async type(selector, text) {
    await this.#post(`element/${await this.waitFor(selector)}/value`, { text });
  }

  press(value) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.#call("GET", `${this.#session}/screenshot`), "base64");
  }

  #post(path, body = {}) {
    return this.#call("POST", `${this.#session}/${path}`, body);
  }

  async #call(method, path, body) {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${this.#address}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
}
