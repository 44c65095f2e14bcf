// Serves a built site on localhost as Netlify would, with the headers that netlify.toml lists.
// Usage: node scripts/serve.ts [PORT]
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';
import { parse } from 'smol-toml';

interface NetlifyConfig {
  build: { publish: string };
  headers: { for: string; values: Record<string, string> }[];
}

export interface Site {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

const repository = join(import.meta.dirname, '..');
const config = parse(
  readFileSync(join(repository, 'netlify.toml'), 'utf8'),
) as unknown as NetlifyConfig;

const defaultPort = 8080;
const contentTypes: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

function headersFor(path: string): Record<string, string> {
  const matches = (pattern: string) =>
    new URLPattern({ pathname: pattern }).test({ pathname: path });
  const rules = config.headers.filter((rule) => matches(rule.for));
  return Object.assign({}, ...rules.map((rule) => rule.values));
}

async function respond(folder: string, target: string, response: ServerResponse) {
  try {
    // Normalising an absolute path leaves no `..` that could lead out of the folder.
    const path = posix.normalize(decodeURIComponent(`/${target.split('?')[0]}`));
    const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
    const body = await readFile(file);
    response.writeHead(200, {
      'Content-Type': contentTypes[extname(file)] ?? 'application/octet-stream',
      'Cache-Control': 'public, max-age=0, must-revalidate',
      ...headersFor(path),
    });
    response.end(body);
  } catch {
    response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
  }
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
}

/** Port 0 takes any that is free. */
export async function serve({
  port = 0,
  folder = join(repository, config.build.publish),
} = {}): Promise<Site> {
  const server = createServer((request, response) => respond(folder, request.url ?? '/', response));
  await listen(server, port);
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

if (import.meta.main) {
  const wanted = process.argv[2];
  try {
    const site = await serve({ port: Number(wanted ?? defaultPort) }).catch((error) => {
      if (wanted === undefined && error.code === 'EADDRINUSE') return serve();
      throw error;
    });
    console.log(`Hatchery is at ${site.url}?seed=smaug (Ctrl-C stops it)`);
  } catch (error) {
    console.error(`Cannot serve on port ${wanted ?? defaultPort}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
