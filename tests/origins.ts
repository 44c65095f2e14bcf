import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../scripts/serve.ts';
import { repository } from './scratch.ts';

export interface Origins {
  /** The built site, under a path prefix. Ends in a slash. */
  hatchery: string;
  /** Someone else's site, which sends no special headers. Ends in a slash. */
  blog: string;
  /** The line that loads the element. */
  script: string;
  /** Puts a page on the blog, and gives its address. */
  post(body: string, policy?: string): string;
  close(): Promise<void>;
}

export async function serveOrigins(): Promise<Origins> {
  const folder = mkdtempSync(join(tmpdir(), 'hatchery-'));
  mkdirSync(join(folder, 'toys'));
  symlinkSync(join(repository, 'dist'), join(folder, 'toys/hatchery'));
  const site = await serve({ folder });
  const hatchery = `${site.url}toys/hatchery/`;

  const posts = new Map<string, { html: string; policy?: string }>();
  const server = createServer((request, response) => {
    const { html, policy } = posts.get(request.url ?? '') ?? {};
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    if (policy) response.setHeader('Content-Security-Policy', policy);
    response.end(html);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const blog = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const article = readFileSync(join(repository, 'dist/article.html'), 'utf8');
  posts.set('/article', { html: article.replaceAll('="./', `="${hatchery}`) });

  return {
    hatchery,
    blog,
    script: `<script type="module" src="${hatchery}hatchery-creature.js"></script>`,
    post(body, policy) {
      const name = `post${posts.size}`;
      const head = '<title>Post</title><meta name="viewport" content="width=device-width">';
      posts.set(`/${name}`, { html: `<!doctype html><html lang="en">${head}${body}`, policy });
      return blog + name;
    },
    async close() {
      server.close().closeAllConnections();
      await site.close();
      rmSync(folder, { recursive: true });
    },
  };
}
